package org.casewright.cli;

import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.runtime.diagnosis.CandidateLimits;
import org.casewright.runtime.diagnosis.CandidateRanking;
import org.casewright.runtime.diagnosis.Strategy;

/** The options of {@code diagnose}, which other commands share. */
final class DiagnosisSettings {
  private final Supplier<Optional<Strategy>> strategy;
  private final Supplier<Optional<Double>> threshold;
  private final Supplier<Optional<Double>> reuseThreshold;
  private final Supplier<Optional<CandidateRanking>> ranking;
  private final Supplier<Optional<Integer>> solutions;
  private final Supplier<Optional<Integer>> hypotheses;
  private final Supplier<Optional<Integer>> candidates;
  private final Supplier<Optional<Integer>> subcases;
  private final Supplier<Optional<Integer>> leastFindings;
  private final Supplier<Boolean> dropHealthy;

  DiagnosisSettings(Arguments syntax) {
    CandidateLimits usual = CandidateLimits.DEFAULT;
    strategy =
        syntax.optionalChoice("--strategy", Strategy.values(), "How candidate cases are made.");
    threshold =
        syntax.option(
            "--threshold",
            "T",
            "The similarity that solves a query; 0 answers all. Learned if left out.",
            DiagnosisSettings::similarity);
    reuseThreshold =
        syntax.option(
            "--reuse-threshold",
            "T",
            "The similarity from which a whole case is reused and no candidate is built.",
            DiagnosisSettings::similarity);
    ranking =
        syntax.optionalChoice(
            "--rank", CandidateRanking.values(), "What puts one candidate before another.");
    solutions =
        syntax.count(
            "-k",
            1,
            "The most solutions for a query, with the alternatives (" + usual.solutions() + ").");
    hypotheses =
        syntax.count(
            "-l", 1, "The hypotheses that set covering tries (" + usual.hypotheses() + ").");
    candidates =
        syntax.count("-m", 1, "The candidate cases that are ranked (" + usual.candidates() + ").");
    subcases =
        syntax.count("-n", 1, "The most subcases that cover a hypothesis (as many as help).");
    leastFindings =
        syntax.count(
            "--min-findings",
            1,
            "The findings that a subcase needs (a quarter of the usual number).");
    dropHealthy =
        syntax.flag(
            "--drop-healthy",
            "Drops subcases without a diagnosis, so that every examined partition yields one.");
  }

  boolean namesStrategy() {
    return strategy.get().isPresent();
  }

  DiagnosisOptions options() {
    CandidateLimits usual = CandidateLimits.DEFAULT;
    CandidateLimits limits =
        new CandidateLimits(
            solutions.get().orElse(usual.solutions()),
            hypotheses.get().orElse(usual.hypotheses()),
            candidates.get().orElse(usual.candidates()),
            subcases.get());
    return new DiagnosisOptions(
        strategy.get().orElse(Strategy.AUTO),
        ranking.get(),
        threshold.get(),
        reuseThreshold.get(),
        limits,
        leastFindings.get(),
        dropHealthy.get());
  }

  static Double similarity(String text) {
    double similarity = Double.parseDouble(text);
    if (!(similarity >= 0 && similarity <= 1)) {
      throw new IllegalArgumentException("Give a similarity from 0 to 1.");
    }
    return similarity;
  }
}
