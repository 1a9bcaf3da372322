"""« Bilan »: who has understood what. Nothing here is recorded until the teacher turns it on."""
