package org.casewright.runtime.embedded;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The cases of a base, each unpacked when it is asked for. Immutable, and safe for any thread. */
public final class UnpackedCases extends AbstractList<Case> {
  private final CaseBase cases;
  private final Map<String, Integer> rows = new HashMap<>();

  public UnpackedCases(CaseBase cases) {
    this.cases = cases;
  }

  /** The cases as columns, which costs nothing if they are such a list. */
  public static CaseBase packed(List<Case> cases, Vocabulary vocabulary) {
    return cases instanceof UnpackedCases list ? list.cases : CaseBase.of(vocabulary, cases);
  }

  CaseBase packed() {
    return cases;
  }

  @Override
  public Case get(int row) {
    return cases.get(row);
  }

  /** The first case of this name. */
  public Case get(String id) {
    int row = rowOf(id);
    if (row < 0) {
      throw new IllegalArgumentException("There is no case " + id);
    }
    return get(row);
  }

  @Override
  public int size() {
    return cases.size();
  }

  private synchronized int rowOf(String id) {
    if (rows.isEmpty()) {
      for (int row = 0; row < cases.size(); row++) {
        rows.putIfAbsent(cases.id(row), row);
      }
    }
    return rows.getOrDefault(id, -1);
  }
}
