"""What Derrou and the two castles share: pawns that step, or capture by a chain of jumps that may stop anywhere."""
