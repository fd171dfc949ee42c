package org.casewright.dsl.completion;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.print.ValueText;
import org.casewright.dsl.translate.Analysis;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;

/** The names of the vocabulary that suit each place in the grammar. */
final class NameProposals {
  private static final List<String> TYPES =
      List.of(
          "number",
          "date",
          "time",
          "timestamp",
          "symbol",
          "text",
          "yes or no",
          "set",
          "one of {}",
          "set of {}");

  private final Supplier<Analysis> analysis;
  private final CursorContext surroundings;

  NameProposals(Supplier<Analysis> analysis, CursorContext surroundings) {
    this.analysis = Suppliers.memoize(analysis::get);
    this.surroundings = surroundings;
  }

  Stream<Proposal> of(String feature) {
    return switch (feature) {
      case "Fact.subject" -> subjects();
      case "PlainFact.subject" ->
          Set.of(",", "and").contains(surroundings.back(1)) ? subjects() : Stream.empty();
      case "Claim.operand", "Membership.operand", "BareClaim.operand" ->
          Streams.concat(values(), sidesOfCuts(feature), unknown(feature));
      case "Comparison.bound",
          "Interval.low",
          "Interval.high",
          "Listing.members",
          "Option.points",
          "SimilarPair.first",
          "SimilarPair.second",
          "SimilarNode.symbol" ->
          Stream.concat(values(), cuts());
      case "FactorEntry.key" -> Streams.concat(values(), cuts(), unknown(feature));
      case "Edit.concept", "Edit.replacement", "PartitionDecl.diagnoses" ->
          "set".equals(surroundings.back(3)) ? values() : alone(Side.SOLUTION);
      default -> others(feature);
    };
  }

  private Stream<Proposal> others(String feature) {
    return switch (feature) {
      case "Premise.attribute", "Edit.by", "Edit.unit", "Option.attributes" ->
          attributes(Set.of(Side.PROBLEM));
      case "Option.range" -> keyword("any");
      case "Edit.attribute" -> attributes(Set.of(Side.SOLUTION));
      case "TopMember.word" -> attributes(Set.of(Side.values()));
      case "DisjointDecl.names", "ConceptDecl.names", "VariableBound.general", "Type.range" ->
          concepts();
      case "Type.head" -> Stream.concat(TYPES.stream().flatMap(NameProposals::keyword), concepts());
      case "TestDecl.source", "DecisionDecl.title" -> cases();
      default -> Stream.empty();
    };
  }

  private static Stream<Proposal> keyword(String text) {
    return Stream.of(new Proposal(text, ContentAssistEntry.KIND_KEYWORD, ""));
  }

  /** Only a rule can ask for a value that is not stated. */
  private Stream<Proposal> unknown(String feature) {
    return Set.of("rule", "pattern").contains(surroundings.declaration())
            && !feature.startsWith("Membership")
        ? keyword("(unknown)")
        : Stream.empty();
  }

  private Stream<Proposal> subjects() {
    return switch (surroundings.declaration()) {
      case "concept", "axiom" -> Stream.concat(concepts(), attributes(Set.of(Side.PROBLEM)));
      case "partition" -> attributes(Set.of(Side.PROBLEM));
      case "correct" -> attributes(Set.of(Side.values()));
      default ->
          surroundings.side() == Side.SOLUTION
              ? Stream.concat(alone(Side.SOLUTION), attributes(Set.of(Side.SOLUTION)))
              : Stream.concat(attributes(Set.of(surroundings.side())), alone(surroundings.side()));
    };
  }

  private Stream<Proposal> attributes(Set<Side> sides) {
    return scope().attributes(sides).stream()
        .filter(attribute -> !attribute.isBare())
        .map(
            attribute ->
                new Proposal(
                    Quoting.name(attribute.name()),
                    ContentAssistEntry.KIND_PROPERTY,
                    attribute.kind().name().toLowerCase(Locale.ROOT).replace("_", " or ")));
  }

  /** The concepts that need no attribute before them. */
  private Stream<Proposal> alone(Side side) {
    return symbols(
        scope().holders(side).stream()
            .filter(holder -> holder.kind() != Kind.YES_NO || "then".equals(surroundings.back(2)))
            .flatMap(holder -> scope().values(holder).stream()));
  }

  private Stream<Proposal> values() {
    return symbols(
        surroundings.attribute(scope()).stream()
            .flatMap(attribute -> scope().values(attribute).stream()));
  }

  private Stream<Proposal> concepts() {
    return symbols(scope().taxonomy().concepts().stream());
  }

  private Stream<Proposal> symbols(Stream<String> names) {
    Taxonomy taxonomy = scope().taxonomy();
    return Stream.concat(
        surroundings.variables().stream()
            .map(variable -> new Proposal(variable, ContentAssistEntry.KIND_VARIABLE, "")),
        names.map(
            name ->
                new Proposal(
                    Quoting.name(name),
                    ContentAssistEntry.KIND_CLASS,
                    String.join(", ", taxonomy.parents(name)))));
  }

  private Stream<Proposal> cuts() {
    return surroundings.attribute(scope()).stream()
        .flatMap(
            attribute ->
                attribute.cuts().stream()
                    .map(
                        cut ->
                            new Proposal(
                                new ValueText(attribute).point(cut),
                                ContentAssistEntry.KIND_VALUE,
                                "cut")));
  }

  private Stream<Proposal> sidesOfCuts(String feature) {
    return !feature.startsWith("Bare")
        ? Stream.empty()
        : cuts()
            .flatMap(
                cut ->
                    Stream.of("< ", ">= ")
                        .map(
                            operator ->
                                new Proposal(operator + cut.text(), cut.kind(), cut.detail())));
  }

  private Stream<Proposal> cases() {
    return analysis.get().domain().stream()
        .flatMap(domain -> domain.cases().ids().stream())
        .map(id -> new Proposal(Quoting.name(id), ContentAssistEntry.KIND_REFERENCE, "case"));
  }

  private Scope scope() {
    return analysis.get().scope();
  }
}
