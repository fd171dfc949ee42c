"""Answers queries in JSON with fields of the command line's lines, before and after saving."""

import json
from pathlib import Path
from typing import Any

from exported_rules import Case, ImpossibleQuery, Reasoner


def line(query: Case, reasoner: Reasoner) -> dict[str, Any]:
    try:
        answer = reasoner.solve(query)
    except ImpossibleQuery:
        return {"solved": False}
    return {
        "solved": answer.solved,
        "solution": answer.solution,
        "outside": answer.outside,
        "bounded": answer.bounded,
        "undecided": answer.undecided,
        "nearest": [{"similarity": one.similarity} for one in reasoner.nearest(query, 3)],
    }


job = json.loads(Path("job.json").read_text("utf-8"))
edited = Reasoner()
edited.solve(job["queries"][0])
for key in job.get("removed", ()):
    edited.remove(key)
for key, case in job.get("changed", {}).items():
    (edited.replace if key in edited.cases() else edited.add)(key, case)
edited.save("saved.json")
both = (edited, Reasoner.load("saved.json"))
print(json.dumps([[line(query, reasoner) for query in job["queries"]] for reasoner in both]))
