extends: makruk
description: Makruk in which a king in check may not flee
rules:
  checks: {flee: false}
