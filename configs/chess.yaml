# Orthodox chess. To make a variant, extend this one and say only what differs.
game: chess
description: Orthodox chess
