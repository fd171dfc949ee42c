"""Answers the questions in the form that Scenario compares."""

import base64
import json
import os
from pathlib import Path

from exported_rules import Answer, Case, adapt, adapt_case, load_cases, similarity, solve
from exported_rules._values import ATTRIBUTES, Range, in_order

SOLUTION = [name for name, attribute in ATTRIBUTES.items() if attribute.side == "solution"]


def word(text: str) -> str:
    return "'" + base64.b64encode(text.encode()).decode()


def line(answer: Answer) -> str:
    words = []
    for name in SOLUTION:
        words.append("known" if name in answer.solution else "unknown")
        value = ATTRIBUTES[name].read(answer.solution[name]) if name in answer.solution else ()
        if isinstance(value, Range):
            words += ["[" if value.low_closed else "(", "=" + json.dumps(value.low)]
            words += ["=" + json.dumps(value.high), "]" if value.high_closed else ")"]
        else:
            words += map(word, in_order(value))
    words += [word(rule.name + rule.because) for rule in answer.rules]
    if len(answer.sources) > 1 or not answer.sources[0].hops:
        words += map(word, in_order(source.stored.key for source in answer.sources))
    return " ".join([*words, f"={answer.sources[0].similarity}"])


def reused(case: Case, query: Case) -> Case:
    if "CASEWRIGHT_CBRKIT" not in os.environ:
        return adapt_case(case, query)
    import cbrkit

    reuser = cbrkit.reuse.build(adapt_case, similarity)
    adapted: Case = cbrkit.reuse.apply_query({0: case}, query, reuser).casebase[0]
    return adapted


cases = load_cases()
for key, query in json.loads(Path("questions.json").read_text("utf-8")):
    if key == "(solve)":
        print(line(solve(query)))
    else:
        adapted = reused(cases[key], query)
        solution = {name: value for name, value in adapted.items() if name in SOLUTION}
        print(line(Answer(solution, adapt(cases[key], query).sources)))
assert cases == load_cases(), "A stored case was changed"
