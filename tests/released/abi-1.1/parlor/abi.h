/* The boundary between Parlor and a game, in plain C. Start with abi/game.h.
 *
 * These hold for every function behind this header:
 *  - Text is UTF-8 and ends in a NUL. An optional text may be NULL or empty.
 *  - A pointer that is passed in lives until the call returns. Nobody frees the other's memory.
 *  - The host may call from many threads at once, with the same rules but never the same
 *    writable state.
 *  - No exception or longjmp leaves a call.
 *
 * Within one major version, a struct that holds its own `size` may gain members at its end. So may
 * one that the host fills, and an enum may gain values and flags; these raise the minor version,
 * and a module that uses them must ask for it. Any other new ability is a new extension. */
#ifndef PARLOR_ABI_H
#define PARLOR_ABI_H

#include "abi/actions.h"
#include "abi/bots.h"
#include "abi/clauses.h"
#include "abi/clock.h"
#include "abi/dialects.h"
#include "abi/dialogue.h"
#include "abi/editing.h"
#include "abi/evaluation.h"
#include "abi/features.h"
#include "abi/files.h"
#include "abi/game.h"
#include "abi/importing.h"
#include "abi/loops.h"
#include "abi/repetition.h"
#include "abi/sealing.h"
#include "abi/search.h"
#include "abi/secrets.h"

#endif
