# A seat's tokens go round again until it has made a capture.
extends: ludo-online
description: Ludo in which you must capture before you go home
rules:
  capture_first: true
