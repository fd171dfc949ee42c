package org.casewright.dsl.translate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.casewright.dsl.ast.AbnormalOption;
import org.casewright.dsl.ast.BoundsOption;
import org.casewright.dsl.ast.Claim;
import org.casewright.dsl.ast.ContributionOption;
import org.casewright.dsl.ast.CostOption;
import org.casewright.dsl.ast.CutOption;
import org.casewright.dsl.ast.DirectionOption;
import org.casewright.dsl.ast.Listing;
import org.casewright.dsl.ast.MissingOption;
import org.casewright.dsl.ast.NormalOption;
import org.casewright.dsl.ast.Option;
import org.casewright.dsl.ast.SimilarityOption;
import org.casewright.dsl.ast.WeightOption;
import org.casewright.dsl.ast.WideningOption;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.UnreadablePartException;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Direction;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

/** Reads an attribute's options. A later file overrides. */
final class OptionReader {
  private final Resolver resolver;
  private final Report report;
  private final NumberReader numbers;

  OptionReader(Resolver resolver) {
    this.resolver = resolver;
    this.report = resolver.report();
    this.numbers = new NumberReader(report);
  }

  /** Applies the cuts alone; reasoning needs them before the cases are open. */
  void applyCuts(AttributeReader.DeclaredAttribute declared) {
    report.each(
        declared.member().getOptions(),
        option -> {
          if (option instanceof CutOption cut) {
            resolver.scope().put(withCuts(attribute(declared), cut));
          }
        });
  }

  void applyOthers(AttributeReader.DeclaredAttribute declared) {
    Attribute attribute = attribute(declared);
    declared
        .side()
        .filter(side -> side != attribute.side() && declared.member().getType() == null)
        .ifPresent(
            side ->
                report.error(
                    declared.member().getWord(),
                    "wrong-side",
                    "\""
                        + attribute.name()
                        + "\" belongs to a case's "
                        + attribute.side().word()
                        + ".",
                    "Give it a type, or name it after \"cases from\"."));
    Set<EClass> seen = new HashSet<>();
    Set<String> directed = new HashSet<>();
    List<Abnormality> abnormalities = new ArrayList<>();
    report.each(
        declared.member().getOptions(),
        option -> {
          if (option instanceof NormalOption normal) {
            addAbnormalities(abnormalities, normal.getClaims(), 0, attribute);
          } else if (option instanceof AbnormalOption abnormal) {
            addAbnormalities(
                abnormalities,
                abnormal.getClaims(),
                abnormal.getDegree() == null ? 1 : numbers.share(abnormal.getDegree(), "A degree"),
                attribute);
          } else if (option instanceof DirectionOption direction) {
            addDirections(declared, direction, directed);
          } else if (!seen.add(option.eClass())) {
            throw report.error(
                option,
                "repeated-clause",
                "This is said twice of \"" + attribute.name() + "\".",
                "Keep one of them.");
          } else {
            resolver.scope().put(apply(option, attribute(declared)));
          }
        });
    if (!abnormalities.isEmpty()) {
      resolver.scope().put(attribute(declared).withAbnormalities(abnormalities));
    }
  }

  private Attribute attribute(AttributeReader.DeclaredAttribute declared) {
    return resolver.scope().find(declared.name()).orElseThrow(UnreadablePartException::new);
  }

  private Attribute apply(Option option, Attribute attribute) {
    if (option instanceof WeightOption weight) {
      double value = numbers.atLeastZero(weight.getWeight(), "A weight");
      return weight.isLearned() ? attribute.withLearnedWeight(value) : attribute.withWeight(value);
    }
    if (option instanceof CostOption cost) {
      if (attribute.side() != Side.PROBLEM) {
        throw report.error(
            option,
            "wrong-side",
            "Only what can be asked for has a cost.",
            "Give it to an attribute of the problem.");
      }
      return attribute.withCost(numbers.atLeastZero(cost.getCost(), "A cost"));
    }
    if (option instanceof WideningOption widening) {
      requireSolution(attribute, option, "a widening");
      return attribute.withWidening(numbers.positive(widening.getFactor(), "A widening"));
    }
    if (option instanceof SimilarityOption stated) {
      LocalSimilarity similarity =
          new SimilarityReader(resolver, attribute).read(stated.getMeasure());
      return stated.isLearned()
          ? attribute.withLearnedSimilarity(similarity)
          : attribute.withSimilarity(similarity);
    }
    if (option instanceof MissingOption missing) {
      return attribute.withScoring(
          attribute.scoring().withMissing(numbers.share(missing.getSimilarity(), "A similarity")));
    }
    if (option instanceof ContributionOption counts) {
      return attribute.withScoring(
          attribute
              .scoring()
              .with(
                  Scoring.Contribution.valueOf(counts.getContribution().toUpperCase(Locale.ROOT))));
    }
    return option instanceof BoundsOption bounds ? withBounds(attribute, bounds) : attribute;
  }

  private Attribute withBounds(Attribute attribute, BoundsOption option) {
    requireSolution(attribute, option, "bounds");
    if (attribute.kind() != Kind.NUMBER && attribute.kind() != Kind.DATE) {
      throw report.error(
          option,
          "wrong-type",
          "Only a number or a date can have bounds.",
          "List the values of \"" + attribute.name() + "\" in its type instead.");
    }
    Range range = new RangeReader(resolver).range(option.getRange(), attribute, false);
    if (range.isEmpty() || range.isPoint()) {
      throw report.error(
          option.getRange(),
          "impossible-value",
          "These bounds leave \"" + attribute.name() + "\" no choice of values.",
          "Write bounds >= 0, bounds [0, 100] with the lower one first, or bounds any.");
    }
    if (Double.isFinite(range.low()) != range.lowClosed()
        || Double.isFinite(range.high()) != range.highClosed()) {
      throw report.error(
          option.getRange(),
          "not-a-value",
          "An answer beyond a bound becomes that bound, so it must be included.",
          "Write >=, <= or square brackets.");
    }
    return attribute.withBounds(range);
  }

  private void addDirections(
      AttributeReader.DeclaredAttribute declared, DirectionOption option, Set<String> directed) {
    requireSolution(attribute(declared), option, "a direction");
    Kind kind = attribute(declared).kind();
    if (kind != Kind.NUMBER && kind != Kind.DATE) {
      throw report.error(
          option,
          "wrong-type",
          "Only a number or a date can rise or fall, and \"" + declared.name() + "\" is neither.",
          "Remove the direction, or declare the solution as a number.");
    }
    Direction direction = Direction.valueOf(option.getDirection().toUpperCase(Locale.ROOT));
    report.each(
        option.getAttributes(),
        word -> {
          Attribute cause = resolver.attribute(word, Side.PROBLEM);
          if (cause.kind() != Kind.YES_NO) {
            requireRanged(cause, word, "give a direction");
          }
          if (!directed.add(cause.name())) {
            throw report.error(
                word,
                "repeated-clause",
                "It is said twice how \""
                    + declared.name()
                    + "\" goes with \""
                    + cause.name()
                    + "\".",
                "Keep one of them.");
          }
          resolver.scope().put(attribute(declared).withDirection(cause.name(), direction));
        });
  }

  private void requireSolution(Attribute attribute, Option where, String what) {
    if (attribute.side() != Side.SOLUTION) {
      throw report.error(
          where,
          "wrong-side",
          "Only a solution can have " + what + ", and \"" + attribute.name() + "\" is none.",
          "Move this to an attribute of the solution.");
    }
  }

  private Attribute withCuts(Attribute attribute, CutOption cut) {
    requireRanged(attribute, cut, "be cut");
    return attribute.withCuts(
        cut.getPoints().stream()
            .map(point -> new RangeReader(resolver).point(point, attribute))
            .toList());
  }

  private void addAbnormalities(
      List<Abnormality> abnormalities, List<Claim> claims, double degree, Attribute attribute) {
    FactReader facts = FactReader.referring(resolver);
    for (Claim claim : claims) {
      if (claim.getOperand() instanceof Listing listing
          && !Claims.meansAll(claim)
          && !Claims.isNegated(claim)) {
        listing
            .getMembers()
            .forEach(
                member ->
                    abnormalities.add(new Abnormality(facts.value(member, attribute), degree)));
      } else {
        abnormalities.add(new Abnormality(facts.value(claim, attribute), degree));
      }
    }
  }

  private void requireRanged(Attribute attribute, EObject where, String what) {
    if (!attribute.kind().isRanged()) {
      throw report.error(
          where,
          "wrong-type",
          "The values of \"" + attribute.name() + "\" have no order, so it cannot " + what + ".",
          "Declare it as a number, a date, or with levels, as in low < high.");
    }
  }
}
