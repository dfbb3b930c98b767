"""Records of what was really paid: whether they agree with some rules, and which rules fit."""
