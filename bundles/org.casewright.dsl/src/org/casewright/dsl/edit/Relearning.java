package org.casewright.dsl.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.Member;
import org.casewright.dsl.ast.Option;
import org.casewright.dsl.ast.RetrievalDecl;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.SimilarityOption;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.ast.WeightOption;
import org.casewright.dsl.ast.WideningOption;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.AttributeText;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.RuleMetadata;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Puts newly learned rules, weights, similarities and retrieval in the place of a file's old ones.
 */
public final class Relearning {
  private final Parsed file;
  private final Domain learned;
  private final Edits edits;
  private final List<Replacement> replacements = new ArrayList<>();
  private final StringBuilder settings = new StringBuilder();

  private Relearning(Parsed file, Domain learned) {
    this.file = file;
    this.learned = learned;
    this.edits = new Edits(file);
  }

  /** The file's new text. */
  public static String apply(Parsed file, Domain learned) {
    Parsed updated = SourceUpdate.apply(file.requireSound(), learned.source(), Progress.NONE);
    return new Relearning(SourceUpdate.recordIdentifiers(updated, learned), learned).text();
  }

  /**
   * The file with blanks for the rules, weights, similarities and retrieval that are learned, and
   * that need not fit the cases any more. All other text keeps its place.
   */
  public static Parsed withoutLearned(Parsed file) {
    List<EObject> parts = new ArrayList<>(learnedRules(file.requireSound()));
    file.declarations(RetrievalDecl.class).stream()
        .filter(RetrievalDecl::isLearned)
        .forEach(parts::add);
    for (AttributeDecl declaration : file.declarations(AttributeDecl.class)) {
      EcoreUtil2.getAllContentsOfType(declaration, Option.class).stream()
          .filter(Relearning::isLearned)
          .forEach(parts::add);
    }
    return file.edited(
        Replacement.apply(
            file.text(),
            parts.stream()
                .map(file::span)
                .map(span -> new Replacement(span, file.textOf(span).replaceAll("[^\\r\\n]", " ")))
                .toList()));
  }

  private static boolean isLearned(Option option) {
    return option instanceof WeightOption weight && weight.isLearned()
        || option instanceof SimilarityOption similarity && similarity.isLearned()
        || option instanceof WideningOption;
  }

  private String text() {
    nameSource();
    int afterSource = settings.length();
    replaceOptions();
    replaceRetrieval();
    boolean rulesArePlaced = replaceRules();
    List<Declaration> heads =
        file.declarations(Declaration.class).stream()
            .filter(
                one ->
                    one instanceof AttributeDecl
                        || one instanceof SourceDecl
                        || one instanceof ImportDecl)
            .toList();
    if (!rulesArePlaced && !settings.isEmpty() && file.declarations(RuleDecl.class).isEmpty()) {
      // An expert reads the rules, so they come before the settings.
      settings.insert(
          afterSource,
          printedRules().isEmpty() ? "" : "\n" + printedRules().stripTrailing() + "\n\n");
      rulesArePlaced = true;
    }
    boolean isPlaced = !heads.isEmpty() && !settings.isEmpty();
    if (isPlaced) {
      replacements.add(edits.insertBelow(heads.get(heads.size() - 1), settings.toString()));
    }
    String text =
        edits.appended(
            Replacement.apply(file.text(), replacements), isPlaced ? "" : settings.toString());
    String ending = file.text().substring(file.text().stripTrailing().length());
    return rulesArePlaced ? text.stripTrailing() + ending : edits.appended(text, printedRules());
  }

  /** Puts the new rules where the first old one stood, and tells whether there was one. */
  private boolean replaceRules() {
    List<RuleDecl> old = learnedRules(file);
    String rules = printedRules();
    for (RuleDecl rule : old) {
      replacements.add(
          rule == old.get(0) && !rules.isEmpty() ? edits.replace(rule, rules) : edits.delete(rule));
    }
    return !old.isEmpty();
  }

  private String printedRules() {
    return new Printer(learned.vocabulary())
        .rules(learned.knowledge().rules().stream().filter(Rule::learned).toList());
  }

  /** The file must go on referring to its cases, unless it is a part of their file. */
  private void nameSource() {
    CaseSource source = learned.source();
    List<SourceDecl> named = file.declarations(SourceDecl.class);
    if (DomainText.isDomainFile(source.file())) {
      if (!reaches(file.file(), source.file()) && !reaches(source.file(), file.file())) {
        named.forEach(other -> replacements.add(edits.delete(other)));
        settings.append(Printer.importOf(source, file.file()));
      }
    } else if (named.isEmpty()
        && file.declarations(ImportDecl.class).stream()
            .noneMatch(
                one ->
                    FileSet.named(one.getPath(), file)
                        .filter(DomainText::isDomainFile)
                        .isPresent())) {
      settings.append(Printer.source(learned.sourceToRecord(), file.file()));
    }
  }

  private static boolean reaches(Path start, Path imported) {
    return new FileSet(List.of(start), Parsed::read).find(imported).isPresent();
  }

  private void replaceOptions() {
    Map<String, Member> members = new HashMap<>();
    file.declarations(AttributeDecl.class)
        .forEach(declaration -> collect("", declaration.getMember(), members));
    for (Attribute attribute : learned.vocabulary().attributes()) {

      AttributeText part = new AttributeText(DomainText.learnedPart(attribute));
      if (!members.containsKey(attribute.name())) {
        settings.append(part.options().isEmpty() ? "" : part.refinement());
      } else {
        Member member = members.remove(attribute.name());
        String options = new AttributeText(notDeclared(attribute, member)).options();
        String written =
            learnedOptions(member)
                .map(one -> file.textOf(file.span(one)))
                .collect(Collectors.joining(" "));
        // Options that have stayed keep their layout.
        if (!onOneLine(options).equals(onOneLine(written))) {
          deleteLearnedOptions(member);
          replacements.add(edits.insert(file.span(member).end(), options));
        }
      }
    }
    members.values().forEach(this::deleteLearnedOptions);
  }

  private static Stream<Option> learnedOptions(Member member) {
    return member.getOptions().stream().filter(Relearning::isLearned);
  }

  private void deleteLearnedOptions(Member member) {
    learnedOptions(member).forEach(option -> replacements.add(edits.deletePart(option)));
  }

  private static String onOneLine(String text) {
    return text.replaceAll("\\s*\\R\\s*", " ").strip();
  }

  /** What the analyst declared wins over what was learned. */
  private static Attribute notDeclared(Attribute attribute, Member member) {
    Attribute kept = attribute;
    for (Option option : member.getOptions()) {
      if (option instanceof WeightOption weight && !weight.isLearned()) {
        kept = kept.withWeight(0);
      } else if (option instanceof SimilarityOption similarity && !similarity.isLearned()) {
        kept = kept.withSimilarity(LocalSimilarity.DEFAULT);
      }
    }
    return DomainText.learnedPart(kept);
  }

  private void collect(String prefix, Member member, Map<String, Member> members) {
    String name = prefix + Report.text(member.getWord());
    member.getMembers().forEach(inner -> collect(name + ".", inner, members));
    if (!member.getMembers().isEmpty()) {
      deleteLearnedOptions(member);
    } else {
      Optional.ofNullable(members.put(name, member)).ifPresent(this::deleteLearnedOptions);
    }
  }

  private void replaceRetrieval() {
    Retrieval retrieval = learned.knowledge().retrieval();
    List<RetrievalDecl> declared = file.declarations(RetrievalDecl.class);
    if (declared.isEmpty() && retrieval.learned()) {
      settings.append('\n').append(Printer.retrieval(retrieval));
    }
    declared.stream()
        .filter(RetrievalDecl::isLearned)
        .forEach(
            old ->
                replacements.add(
                    retrieval.learned()
                        ? edits.replace(old, Printer.retrieval(retrieval))
                        : edits.delete(old)));
  }

  /** Refuses a file in which a composite by hand needs one of them. */
  private static List<RuleDecl> learnedRules(Parsed file) {
    Map<Boolean, List<RuleDecl>> rules =
        file.declarations(RuleDecl.class).stream()
            .collect(Collectors.partitioningBy(RuleMetadata::isLearned));
    Set<String> dropped = new HashSet<>();
    for (RuleDecl rule : rules.getOrDefault(true, List.of())) {
      dropped.add(Report.text(rule.getTitle()));
    }
    for (RuleDecl rule : rules.getOrDefault(false, List.of())) {
      for (Word step : rule.getSteps()) {
        if (dropped.contains(Report.text(step))) {
          throw new InputException(
              "learned-step",
              file.place(file.span(step).offset()),
              "Learning again would replace the rule \""
                  + Report.text(step)
                  + "\", which this composite needs. The file is left as it was.",
              "Accept that rule by deleting the word \"learned\" from it.");
        }
      }
    }
    return rules.getOrDefault(true, List.of());
  }
}
