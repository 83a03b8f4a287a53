"""Records as the engine writes them."""

# Every kind of line that version 1 has. Later releases must go on reading it.
VERSION_1 = """Toccategli record 1
White: Zoë
Computer: Black level 2
Match: 6 lines
Marking: by hand
Readings: jan-doublet=4
Position: W:1x13,12x2 B:1x14,7 points:10-0

White 6-6 marks 2
Black accept
White stay 1/7(2)
# A comment
Black 2-1 marks 1
White school 1
Black 1/3 1/2
White 2-1 marks 2
Black correct
"""
PLAIN = "Toccategli record 1\nMatch: 6 lines\n\nDraw 5-2\nWhite 6-5 1/7 1/6\nBlack 4-4 1/5(2)\n"
