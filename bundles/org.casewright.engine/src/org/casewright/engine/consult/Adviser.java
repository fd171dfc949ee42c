package org.casewright.engine.consult;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.solve.Answering;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Description;

/** Answers one domain's problems in one way. Preparing it may take a while. Safe for any thread. */
public sealed interface Adviser permits AdaptationAdviser, DiagnosisAdviser {
  /** How many of the nearest cases a reply has. */
  int LISTED = 10;

  /**
   * @param options count only for diagnosis
   */
  static Adviser prepare(
      Domain domain, Purpose purpose, DiagnosisOptions options, Progress progress) {
    return purpose == Purpose.DIAGNOSE
        ? new DiagnosisAdviser(Consultant.prepare(domain, options, progress))
        : new AdaptationAdviser(new Answering(domain, true, OptionalDouble.empty(), progress));
  }

  Domain domain();

  /**
   * @param skipped the attributes that are not to be asked for
   */
  Reply reply(StatedQuery query, Set<String> skipped, Progress progress);

  BareAnswer answer(StatedQuery query, Progress progress);

  /** A solution in few words. */
  String words(Description solution);

  /** In the queries' order, worked out on every core. */
  default List<BareAnswer> answers(List<StatedQuery> queries, Progress progress) {
    progress.begin("Answering the queries", queries.size());
    return queries.parallelStream()
        .map(
            query -> {
              progress.checkCancelled();
              progress.advance(1);
              return answer(query, progress.silent());
            })
        .toList();
  }
}
