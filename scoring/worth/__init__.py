"""What a hand is worth: its 弧, 台 and 拉直 under the house rules, and its best reading."""
