"""The maxims and habits that went on trial, in words. `studies.trials` has each as a test on a play."""

from typing import NamedTuple


class Maxim(NamedTuple):
    title: str
    when: str
    """Where it was tried."""
    follow: str
    """What counted as following it."""


MAXIMS = {
    1: Maxim(
        "With low throws, go for the small Jan",
        "You throw seven or under. At most six stones have left your pile, and none your first table.",
        "Keep them all in the first table.",
    ),
    2: Maxim(
        "With high throws, go for the corner",
        "You throw more than seven. You have stones on the pile, and no corner yet.",
        "Take the corner, or else leave the most throws that take it next turn.",
    ),
    3: Maxim(
        "Aim for six bands in the second table",
        "You still have the stones to close your big Jan.",
        "Leave as many bands in your second table as you can.",
    ),
    4: Maxim(
        "Stop your opponent from closing",
        "Your opponent has four or five bands of the big Jan, and the stones to close it.",
        "Enter that table with two stones.",
    ),
    5: Maxim(
        "Keep high throws playable",
        "You have a stone on your opponent's side, and not all your stones are home.",
        "Leave the most throws over seven that you could play in full next turn.",
    ),
    6: Maxim(
        "Leave few blots",
        "It is any turn of the game.",
        "Leave the fewest blots within twelve steps of an opposing stone. "
        "If plays tie, leave the fewest doublets that hit.",
    ),
    7: Maxim(
        "Keep advancing",
        "You can no longer close your big Jan. Your opponent's second table has three bands or more.",
        "Move as many stones as you can across to your opponent's side.",
    ),
    8: Maxim(
        "Keep a band in your first table",
        "You have one band left in your first table. Your opponent has a stone on your side, "
        "and the stones for the return Jan.",
        "Keep a band in your first table.",
    ),
    9: Maxim(
        "Come down with the higher die",
        "You play one die from the pile, and the other with a stone that is out already.",
        "Play the higher die from the pile, and not the lower.",
    ),
    10: Maxim(
        "Save your sixes",
        "You throw a six while you have stones on the pile, and the throw cannot take your corner.",
        "Play the six from the pile.",
    ),
    11: Maxim(
        "Do not force the small Jan",
        "Your opponent has four or more stones down, all in the first table. You have no corner yet.",
        "Play both dice with one stone, into your second table.",
    ),
    12: Maxim(
        "Make the devil's point first",
        "You still have the stones for your big Jan, and can make a band on point 8 or on 7, 9, 10 or 11.",
        "Make the band on point 8.",
    ),
    13: Maxim(
        "Choose where you leave a blot",
        "You leave one blot that can be hit. Some throws would cost your opponent a die, "
        "or a band in their second table.",
        "Leave the blot where those throws are the largest share of all that hit it.",
    ),
    14: Maxim(
        "Make them break",
        "Your opponent's big Jan is closed.",
        "Leave your opponent the fewest throws that keep it closed.",
    ),
    15: Maxim(
        "Cover up, and kill your sixes",
        "Your big Jan is closed, and stays closed.",
        "Leave yourself no six to play.",
    ),
    16: Maxim(
        "Enfilade",
        "Your opponent's big Jan is closed. You lack one or two bands of yours, and can no longer close it.",
        "Leave the fewest empty points in your second table.",
    ),
    17: Maxim(
        "Take the corner at any price",
        "Your opponent's big Jan is closed, and you have no corner.",
        "Take the corner.",
    ),
    18: Maxim(
        "Leave the corner in time",
        "You have two stones on your corner, and six or more are home. "
        "Your opponent has at most two bands in their second table.",
        "Leave the corner.",
    ),
}

HABITS = {
    "corner": "Take your corner, and keep it",
    "no-blots": "Leave the fewest blots",
    "out-of-reach": "Leave the fewest blots within twelve steps of an opposing stone",
    "out-of-close-reach": "Leave the fewest blots within six steps of an opposing stone",
    "aim": "Keep opposing blots within six steps",
    "small-bands": "Make bands on points 1–6",
    "big-bands": "Make bands on points 7–12",
    "spread": "Spread out over points 7–12",
    "keep-stones": "Keep the stones for your big Jan",
    "pile-first": "Bring new stones down from the pile",
    "own-side": "Stay on your own side of the board",
}
