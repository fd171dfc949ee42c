"""Solves one problem: in CBRkit if that is installed, and else without it."""

from importlib.util import find_spec

from exported_rules import Case, adapt_case, load_cases, similarity, solve

query: Case = {}

answer = solve(query)
print("Problem: ", query)
print("Solution:", answer.solution)
print(answer.explanation)

if find_spec("cbrkit"):
    import cbrkit

    retriever = cbrkit.retrieval.dropout(cbrkit.retrieval.build(similarity), limit=3)
    retrieved = cbrkit.retrieval.apply_query(load_cases(), query, retriever)
    reused = cbrkit.reuse.apply_result(retrieved, cbrkit.reuse.build(adapt_case, similarity))
    for key, case in reused.casebase.items():
        print(f"CBRkit adapted {key}:", case)
