package org.casewright.workbench.pages.consult;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.casewright.domain.forms.Form;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.eclipse.jface.dialogs.IDialogSettings;

/**
 * A query as it came into the form from a file or from the cases.
 *
 * @param known the texts of its right solution and its extra information
 */
record GivenQuery(
    String name, Map<String, String> texts, String demands, Map<String, String> known) {
  static final GivenQuery NONE = new GivenQuery("", Map.of(), "", Map.of());

  static GivenQuery of(Case one, List<Demand> demands, Vocabulary vocabulary) {
    Map<String, String> known = new HashMap<>(Form.texts(one.values(), vocabulary));
    Map<String, String> texts = Form.texts(one.values().only(Side.PROBLEM, vocabulary), vocabulary);
    known.keySet().removeAll(texts.keySet());
    return new GivenQuery(
        one.id(),
        texts,
        demands.stream().map(Demand::text).collect(Collectors.joining("; ")),
        known);
  }

  static GivenQuery restore(IDialogSettings from) {
    return new GivenQuery(
        KeptTexts.text(from, "givenName"),
        KeptTexts.get(from, "givenTexts"),
        KeptTexts.text(from, "givenDemands"),
        KeptTexts.get(from, "givenKnown"));
  }

  void keep(IDialogSettings into) {
    into.put("givenName", name);
    KeptTexts.put(into, "givenTexts", texts);
    into.put("givenDemands", demands);
    KeptTexts.put(into, "givenKnown", known);
  }
}
