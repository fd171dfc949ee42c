"""Answers the questions in the form that Scenario compares."""

import base64
import json
import os
from dataclasses import replace
from pathlib import Path

from exported_rules import Answer, Case, adapt, adapt_case, load_cases, nearest, similarity, solve
from exported_rules._values import ATTRIBUTES, Range, in_order

SOLUTION = [name for name, attribute in ATTRIBUTES.items() if attribute.side == "solution"]


def word(text: str) -> str:
    return "'" + base64.b64encode(text.encode()).decode()


def line(answer: Answer) -> str:
    words = [word(answer.declined or ""), *map(word, answer.outside)]
    for name in SOLUTION:
        words.append("known" if name in answer.solution else "unknown")
        value = ATTRIBUTES[name].read(answer.solution[name]) if name in answer.solution else ()
        if isinstance(value, Range):
            words += ["[" if value.low_closed else "(", "=" + json.dumps(value.low)]
            words += ["=" + json.dumps(value.high), "]" if value.high_closed else ")"]
        else:
            words += map(word, in_order(value))
        state = "bounded" if name in answer.bounded else "free"
        words.append(f"{state}{len(answer.tied.get(name, ()))}")
        if name in answer.interval:
            low, high = map(ATTRIBUTES[name].read, answer.interval[name])
            assert isinstance(low, Range) and isinstance(high, Range)
            words += [f"={high.low - low.low}", f"={high.low}"]
        if name in answer.chance:
            words.append(f"={answer.chance[name]}")
    words += [word(rule.name + rule.because) for rule in answer.rules]
    if len(answer.sources) > 1 or not all(source.hops for source in answer.sources):
        words += map(word, in_order(source.stored.key for source in answer.sources))
    return " ".join([*words, *(f"={best.similarity}" for best in answer.sources[:1])])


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
    elif key.startswith("(solve)(where)"):
        demands = key.split("(where)")[1:]
        listed = [line(solve(query, where=demands))]
        for near in nearest(query, 3, demands):
            listed += [word(near.key), f"={near.similarity}"]
            listed += [f"={one.similarity} ={one.share}" for one in near.attributes.values()]
        print(*listed)
    else:
        adapted = reused(cases[key], query)
        solution = {name: value for name, value in adapted.items() if name in SOLUTION}
        print(line(replace(adapt(cases[key], query), solution=solution)))
assert cases == load_cases(), "A stored case was changed"
