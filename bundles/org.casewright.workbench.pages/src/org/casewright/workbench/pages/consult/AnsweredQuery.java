package org.casewright.workbench.pages.consult;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.forms.Form;
import org.casewright.engine.consult.Adviser;
import org.casewright.engine.consult.Agreement;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.consult.QueryForm;
import org.casewright.engine.consult.Reply;
import org.casewright.engine.consult.Retention;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * A reply, with all that its page and its dialogs need to know of it.
 *
 * @param options under which it was diagnosed
 * @param doubts about values that may be typos
 * @param truth the right solution in words; empty if it is not known
 */
record AnsweredQuery(
    QueryForm form,
    Adviser adviser,
    DiagnosisOptions options,
    GivenQuery given,
    Reply reply,
    List<String> doubts,
    String truth,
    Agreement agreement) {
  /** For the background. */
  static AnsweredQuery of(
      QueryForm form, Adviser adviser, DiagnosisOptions options, GivenQuery given, Reply reply) {
    Vocabulary vocabulary = form.domain().vocabulary();
    Description right = form.form().read(given.known()).only(Side.SOLUTION, vocabulary);
    return new AnsweredQuery(
        form,
        adviser,
        options,
        given,
        reply,
        form.form().doubts(reply.query().problem()),
        right.values().isEmpty() ? "" : adviser.words(right),
        reply.answer().against(right, vocabulary));
  }

  boolean diagnoses() {
    return form.purpose() == Purpose.DIAGNOSE;
  }

  /** For a test of it. */
  String name() {
    return given.name().isEmpty() ? "query" : given.name();
  }

  boolean isHeldOut() {
    return adviser.domain() != form.domain();
  }

  /** The right solution if it is known, and else this one, with any extra information. */
  Map<String, String> textsOr(Description solution) {
    Map<String, String> texts = new HashMap<>(given.known());
    if (truth.isEmpty()) {
      texts.putAll(Form.texts(Retention.rounded(solution), form.domain().vocabulary()));
    }
    return texts;
  }
}
