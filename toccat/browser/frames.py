"""A record's frames, as JSON."""

from ..diagram.frames import Frame, match_scene
from ..diagram.geometry import View
from ..explain.verdict import Json
from ..match.state import Match
from .wire import notes_json, scene_json


def score_json(match: Match) -> Json:
    return {"markers": match.markers, "lines": match.lines}


def frame_json(frame: Frame, view: View) -> Json:
    position, throw = frame.trial
    return {
        "scene": scene_json(match_scene(frame.match, frame.entry, view)),
        "notes": notes_json(frame.notes),
        "comments": frame.comments,
        "score": score_json(frame.match),
        "position": str(position),
        "throw": str(throw or ""),
    }
