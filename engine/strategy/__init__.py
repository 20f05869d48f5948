"""What the strategy notebook works out. A chance is the chance to win, with a draw counting half."""
