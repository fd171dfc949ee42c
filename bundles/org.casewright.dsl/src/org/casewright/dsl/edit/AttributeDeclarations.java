package org.casewright.dsl.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.Member;
import org.casewright.dsl.ast.Option;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.AttributeText;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.eclipse.xtext.EcoreUtil2;

/** The places where one file declares an attribute, and the smallest changes to them. */
final class AttributeDeclarations {
  private static final int WIDTH = 100;

  private final Parsed file;
  private final String name;
  private final Edits edits;
  private final List<Member> members = new ArrayList<>();

  AttributeDeclarations(Parsed file, String name) {
    this.file = file;
    this.name = name;
    this.edits = new Edits(file);
    file.declarations(AttributeDecl.class).forEach(one -> collect("", one.getMember()));
  }

  Optional<Member> typed() {
    return members.stream().filter(member -> member.getType() != null).findFirst();
  }

  List<Option> options() {
    return members.stream().flatMap(member -> member.getOptions().stream()).toList();
  }

  /**
   * @param printed stands for all the options of this kind; none if it is empty
   */
  String withOption(Class<? extends Option> kind, String printed) {
    List<Option> old = new ArrayList<>(options().stream().filter(kind::isInstance).toList());
    if (printed.isEmpty()) {
      return without(old);
    }
    if (members.isEmpty()) {
      return declaring("attribute " + Quoting.name(name) + " " + printed);
    }
    if (old.isEmpty()) {
      int end = file.span(typed().orElse(members.get(0))).end();
      boolean fits =
          file.place(end).column() + printed.lines().findFirst().orElse("").length() <= WIDTH;
      return applying(List.of(edits.insert(end, (fits ? " " : "\n    ") + printed)));
    }
    Option first = old.remove(0);
    List<Replacement> replacements = deletions(old);
    if (!oneLine(file.textOf(file.span(first))).equals(oneLine(printed))) {
      replacements.add(edits.replace(first, printed));
    }
    return applying(replacements);
  }

  String without(List<Option> options) {
    return applying(deletions(options));
  }

  String withType(Attribute attribute) {
    AttributeText text = new AttributeText(attribute);
    if (typed().isPresent()) {
      return applying(List.of(edits.replace(typed().get().getType(), text.type())));
    }
    if (members.isEmpty()) {
      return declaring(text.declaration());
    }
    Member member = members.get(0);
    return applying(
        List.of(
            siding((AttributeDecl) member.eContainer(), attribute.side()),
            edits.insert(file.span(member.getWord()).end(), ": " + text.type())));
  }

  /** A member leaves its group, since a group has one side. */
  String withSide(Side side) {
    List<Replacement> replacements = new ArrayList<>();
    for (Member member : members) {
      AttributeDecl declaration = EcoreUtil2.getContainerOfType(member, AttributeDecl.class);
      if (declaration.getMember() != member) {
        Span rest =
            Span.between(file.file(), file.span(member.getWord()).end(), file.span(member).end());
        String moved =
            keywords(side)
                + " "
                + Quoting.name(name)
                + file.textOf(rest).replace(file.lineBreak(), "\n");
        // Its comments move with it, so only the bare words are deleted here.
        Parsed bare = file.edited(applying(List.of(new Replacement(rest, ": symbol"))));
        Parsed left =
            file.edited(
                new AttributeDeclarations(bare, name).removed(List.of(members.indexOf(member))));
        return new AttributeDeclarations(
                file.edited(new AttributeDeclarations(left, name).declaring(moved)), name)
            .withSide(side);
      }
      if (member.getType() != null || declaration.getSide() != null) {
        replacements.add(siding(declaration, side));
      }
    }
    return applying(replacements);
  }

  /** The text without any of them. */
  String removed() {
    return removed(IntStream.range(0, members.size()).boxed().toList());
  }

  private String removed(List<Integer> positions) {
    return applying(positions.stream().map(members::get).map(this::deletion).toList());
  }

  /** Adds a declaration below the last of its kind, or else below the sources. */
  static String declaring(Parsed file, Class<? extends Declaration> kind, String declaration) {
    Edits edits = new Edits(file);
    List<? extends Declaration> alike = file.declarations(kind);
    List<? extends Declaration> above =
        !alike.isEmpty()
            ? alike
            : file.declarations(Declaration.class).stream()
                .filter(one -> one instanceof SourceDecl || one instanceof ImportDecl)
                .toList();
    return above.isEmpty()
        ? edits.appended(file.text(), declaration.stripTrailing() + "\n")
        : Replacement.apply(
            file.text(),
            List.of(
                edits.insertBelow(
                    above.get(above.size() - 1), (alike.isEmpty() ? "\n" : "") + declaration)));
  }

  private String declaring(String declaration) {
    return declaring(file, AttributeDecl.class, declaration);
  }

  /** A declaration that is left with neither a type nor an option goes too. */
  private List<Replacement> deletions(List<Option> options) {
    List<Replacement> deletions = new ArrayList<>();
    for (Member member : members) {
      List<Option> own = member.getOptions().stream().filter(options::contains).toList();
      if (member.getType() == null && !own.isEmpty() && own.equals(member.getOptions())) {
        deletions.add(deletion(member));
      } else {
        own.forEach(option -> deletions.add(edits.deletePart(option)));
      }
    }
    return deletions;
  }

  /** A group goes with its last member. */
  private Replacement deletion(Member member) {
    if (member.eContainer() instanceof Member group) {
      return group.getMembers().size() == 1 ? deletion(group) : edits.deletePart(member);
    }
    return edits.deleteLine((AttributeDecl) member.eContainer());
  }

  private Replacement siding(AttributeDecl declaration, Side side) {
    int start = file.span(declaration).offset();
    String old = Optional.ofNullable(declaration.getSide()).orElse("");
    int end = start + old.length();
    if (side == Side.PROBLEM) {
      end += file.text().startsWith(" ", end) ? 1 : 0;
    }
    return new Replacement(
        Span.between(file.file(), start, end),
        side == Side.PROBLEM ? "" : side.word() + (old.isEmpty() ? " " : ""));
  }

  private static String keywords(Side side) {
    return (side == Side.PROBLEM ? "" : side.word() + " ") + "attribute";
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\s*\\R\\s*", " ");
  }

  private String applying(List<Replacement> replacements) {
    return Replacement.apply(file.text(), replacements);
  }

  private void collect(String prefix, Member member) {
    String path = prefix + Report.text(member.getWord());
    member.getMembers().forEach(inner -> collect(path + ".", inner));
    if (member.getMembers().isEmpty() && path.equals(name)) {
      members.add(member);
    }
  }
}
