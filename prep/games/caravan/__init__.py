"""The caravan game: a d10 a day, against a checklist ticked before leaving."""
