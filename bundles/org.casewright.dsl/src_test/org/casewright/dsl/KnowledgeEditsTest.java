package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.domain.Domain;
import org.casewright.dsl.edit.PartitionEdits;
import org.casewright.dsl.edit.Relearning;
import org.casewright.dsl.edit.RuleOutline;
import org.casewright.dsl.edit.RuleOutline.ChangeEntry;
import org.casewright.dsl.edit.RuleOutline.ChangeForm;
import org.casewright.dsl.edit.RuleOutline.ConditionEntry;
import org.casewright.dsl.edit.RuleOutline.ConditionForm;
import org.casewright.dsl.edit.RuleRevisions;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Token;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The edits of partitions and rules that forms make, and the versions that are kept. */
class KnowledgeEditsTest {
  private static final List<String> FINDINGS = List.of("leaf_a", "leaf_b", "stem", "root rot");
  private static final List<String> DIAGNOSES = List.of("mite", "fly", "mould");
  private static final String PLANTS =
      """
      concept mite, fly is pest
      attribute leaf_a: yes or no
      attribute leaf_b: yes or no
      attribute stem: yes or no
      attribute "root rot": yes or no
      solution attribute faults: set of {mite, fly, mould}

      partition first { // one
        diagnoses pest, // two
                  mould
        findings  leaf*, /* three */ stem // four
      }
      """;
  private static final String FLATS =
      """
      cases from "flats.csv" solution rent

      rule roomy { // one
        then increase rent by 100 per rooms // two
        learned
      }

      rule sunny {
        when side goes from north to south
        then increase rent by 50
        priority 2
      }
      """;

  @TempDir Path folder = Path.of("");

  @Test
  void ticksChangeOneMemberAndKeepComments() {
    for (int seed = 0; seed < 8; seed++) {
      Random random = new Random(seed);
      String text = PLANTS;
      Set<String> ticked =
          new TreeSet<>(List.of("leaf_a", "leaf_b", "stem", "mite", "fly", "mould"));
      for (int step = 0; step < 20; step++) {
        PartitionEdits edits = new PartitionEdits(parsed(text), open(text));
        boolean isFinding = random.nextBoolean();
        List<String> pool = isFinding ? FINDINGS : DIAGNOSES;
        String member = pool.get(random.nextInt(pool.size()));
        boolean held = random.nextInt(3) == 0;
        text =
            isFinding
                ? edits.setFinding("first", member, held)
                : edits.setDiagnosis("first", member, held, DIAGNOSES);
        if (held) {
          ticked.add(member);
        } else {
          ticked.remove(member);
        }
        assertEquals(ticked, members(open(text)), text);
        assertEquals(4, Token.all(text).stream().filter(Token::isComment).count(), text);
      }
    }
  }

  @Test
  void aDisabledRuleTakesNoPartAndOutlastsLearning() {
    AtomicFile.writeString(folder.resolve("domain.cw"), FLATS);
    Domain before = flats(FLATS);
    String disabled = revisions(FLATS).setEnabled(List.of("roomy"), false);
    assertEquals(
        List.of("sunny"), flats(disabled).knowledge().rules().stream().map(Rule::name).toList());
    assertEquals(before.knowledge().rules().subList(0, 1), flats(disabled).knowledge().disabled());
    assertEquals(FLATS, revisions(disabled).setEnabled(List.of("roomy"), true));

    String relearned = Relearning.apply(parsed(disabled), flats(disabled));
    assertEquals(1, flats(relearned).knowledge().rules().size());
    assertEquals(1, flats(relearned).knowledge().disabled().size());
    assertThrows(InputException.class, () -> flats(disabled + "rule both = roomy then sunny\n"));
  }

  @Test
  void prioritiesAndMarksChangeInPlace() {
    assertEquals(
        FLATS.replace("priority 2", "priority -1"),
        revisions(FLATS).setPriority(List.of("sunny"), -1));
    assertEquals(
        FLATS.replace("\n  priority 2", ""), revisions(FLATS).setPriority(List.of("sunny"), 0));
    assertFalse(
        flats(revisions(FLATS).keep(List.of("roomy"))).knowledge().rules().get(0).learned());
    assertTrue(revisions(FLATS).delete(List.of("roomy")).contains("// two"));
  }

  @Test
  void everyFormOfAnOutlineIsOfTheLanguage() {
    AtomicFile.writeString(
        folder.resolve("mixed.csv"),
        "size,side,extras,lift,rent,grade,works\n1,far north,a;b,yes,10,low,x;y\n2.5,south,b,no,20,very high,y\n");
    String head =
        "cases from \"mixed.csv\" solution rent, grade, works with types = \"extras=set,works=set\"\n";
    Map<String, List<String>> values =
        Map.of(
            "size", List.of("< 2", "[2, 3)"),
            "side", List.of("far north", "south"),
            "extras", List.of("a", "b"),
            "lift", List.of("yes", "no"),
            "rent", List.of("10", "20"),
            "grade", List.of("very high", "low"),
            "works", List.of("x", "y"));
    Vocabulary vocabulary = open(head).vocabulary();
    ChangeEntry dearer =
        new ChangeEntry(vocabulary.attribute("rent"), ChangeForm.INCREASE, List.of("10%"));
    List<RuleOutline> outlines = new ArrayList<>();
    values.forEach(
        (name, texts) -> {
          Attribute attribute = vocabulary.attribute(name);
          for (ConditionForm form : ConditionForm.suiting(attribute)) {
            ConditionEntry entry =
                new ConditionEntry(
                    attribute,
                    form,
                    name.equals("rent") ? List.of(">= 10") : texts.subList(0, form.blanks()));
            outlines.add(
                new RuleOutline("a rule", List.of(entry), List.of(dearer), "a \"reason\""));
          }
          for (ChangeForm form :
              attribute.side() == Side.SOLUTION
                  ? ChangeForm.suiting(attribute)
                  : List.<ChangeForm>of()) {
            List<String> blanks =
                IntStream.range(0, form.blanks().size())
                    .mapToObj(
                        at ->
                            form.blanks().get(at) == RuleOutline.Blank.PROBLEM_ATTRIBUTE
                                ? "size"
                                : texts.get(at))
                    .toList();
            outlines.add(
                new RuleOutline(
                    "a rule", List.of(), List.of(new ChangeEntry(attribute, form, blanks)), ""));
          }
        });
    for (RuleOutline outline : outlines) {
      assertEquals(1, open(head + outline.printed()).knowledge().rules().size(), outline.printed());
    }
  }

  @Test
  void aKeptVersionOutlastsItsFilesEvenUnderAbsolutePaths() throws IOException {
    String text =
        FLATS.replace("\"flats.csv\"", Quoting.quote(folder.resolve("flats.csv").toString()));
    AtomicFile.writeString(folder.resolve("domain.cw"), "// Not saved yet.\n");
    DomainVersions versions = new DomainVersions(folder.resolve("kept"));
    Domain domain = flats(text);
    String version = versions.keep(domain, file -> text);
    assertEquals(version, DomainVersions.nameOf(domain, file -> text));

    Files.delete(folder.resolve("flats.csv"));
    versions.retainOnly(Set.of(version));
    Domain kept = versions.open(version, Progress.NONE);
    assertEquals(domain.knowledge().rules(), kept.knowledge().rules());
    assertEquals(3, kept.cases().size());
    versions.retainOnly(Set.of());
    assertThrows(InputException.class, () -> versions.open(version, Progress.NONE));
  }

  @Test
  void anUnsavedTextOutlastsItsDeletedFile() {
    flats(FLATS);
    EditedDomain edited = new EditedDomain(folder.resolve("deleted.cw"));
    Domain domain = edited.open(file -> FLATS, Progress.NONE);
    assertSame(domain, edited.open(file -> FLATS, Progress.NONE));

    DomainVersions versions = new DomainVersions(folder.resolve("kept"));
    Domain kept = versions.open(versions.keep(domain, file -> FLATS), Progress.NONE);
    assertEquals(domain.knowledge().rules(), kept.knowledge().rules());
  }

  private static Set<String> members(Domain domain) {
    Partition partition = domain.knowledge().partitions().get(0);
    Solutions solutions = new Solutions(domain.vocabulary());
    return Stream.concat(
            DIAGNOSES.stream().filter(one -> solutions.isIn(partition, one)),
            partition.findings().stream().map(Partition.FindingSelector::attribute))
        .collect(Collectors.toSet());
  }

  private RuleRevisions revisions(String text) {
    return new RuleRevisions(parsed(text), flats(text));
  }

  private Domain flats(String text) {
    AtomicFile.writeString(
        folder.resolve("flats.csv"), "rooms,side,rent\n1,north,400\n2,north,500\n2,south,550\n");
    return open(text);
  }

  private Parsed parsed(String text) {
    return Parsed.of(folder.resolve("domain.cw"), text);
  }

  private Domain open(String text) {
    return Domains.open(folder.resolve("domain.cw"), text, Progress.NONE);
  }
}
