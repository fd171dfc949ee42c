package org.casewright.dsl.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Option;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.eclipse.emf.ecore.EObject;

/** A file's text between the steps of an edit, and what it means by then. */
final class TextUnderEdit {
  private final Function<String, Domain> opener;
  private final List<String> dropped = new ArrayList<>();
  private final Map<String, Domain> opened = new HashMap<>();
  private Parsed file;

  TextUnderEdit(Parsed file, Function<String, Domain> opener) {
    this.file = file.requireSound();
    this.opener = opener;
  }

  Parsed file() {
    return file;
  }

  String text() {
    return file.text();
  }

  List<String> dropped() {
    return dropped;
  }

  /** The reader knows best what fits, so the options go in which it finds an error. */
  void dropUnfitOptions(String name) {
    AttributeDeclarations declarations = declarations(name);
    List<Option> unfit = faulty(declarations.options());
    if (!unfit.isEmpty()) {
      noteDropped(name, unfit);
      take(declarations.without(unfit));
      dropUnfitOptions(name);
    }
  }

  /**
   * Names the rules, tests, cases and partitions that a change would break.
   *
   * @param changed what they need of the attribute, such as "role"
   */
  void requireUsersSound(String name, String changed) {
    List<String> users =
        faulty(file.declarations(Declaration.class)).stream()
            .filter(one -> !(one instanceof AttributeDecl || one instanceof SourceDecl))
            .map(one -> file.textOf(file.span(one)).split("\\s*[{\\r\\n]", 2)[0])
            .toList();
    if (!users.isEmpty()) {
      throw refusal(
          "\""
              + name
              + "\" keeps its "
              + changed
              + ", which these need: "
              + Spelling.list(users)
              + ".",
          "Change or delete them first. A weight of 0 leaves it out of the similarity.");
    }
  }

  /** Empty if the text has errors, for which whoever opens it will refuse it. */
  Optional<Domain> ifSound() {
    try {
      return Optional.of(domain());
    } catch (InputException reportedWhenOpening) {
      return Optional.empty();
    }
  }

  private <T extends EObject> List<T> faulty(List<T> elements) {
    try {
      domain();
      return List.of();
    } catch (InputException e) {
      List<Integer> faults =
          e.diagnostics().stream()
              .filter(one -> one.isError() && one.place().file().equals(file.file().toString()))
              .map(one -> file.offset(one.place().line(), one.place().column()))
              .toList();
      return elements.stream()
          .filter(element -> faults.stream().anyMatch(file.span(element)::touches))
          .toList();
    }
  }

  void noteDropped(String name, List<Option> options) {
    options.forEach(
        option -> dropped.add(name + " " + file.textOf(file.span(option)).replaceAll("\\s+", " ")));
  }

  Attribute attribute(String name) {
    return domain().vocabulary().find(name).orElseThrow(() -> gone(name));
  }

  Domain domain() {
    return opened.computeIfAbsent(text(), opener);
  }

  AttributeDeclarations declarations(String name) {
    return new AttributeDeclarations(file, name);
  }

  void take(String text) {
    opened.keySet().retainAll(Set.of(text));
    file = file.edited(text);
  }

  static InputException gone(String name) {
    return refusal("The domain has no attribute \"" + name + "\".", "Choose another.");
  }

  static InputException refusal(String cause, String remedy) {
    return new InputException("unfit-edit", Place.NOWHERE, cause, remedy);
  }
}
