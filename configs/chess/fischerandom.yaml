extends: chess960
description: Chess960 under its other name
