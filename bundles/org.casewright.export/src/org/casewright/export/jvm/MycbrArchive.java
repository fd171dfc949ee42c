package org.casewright.export.jvm;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.casewright.export.LoweredDomain;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.embedded.Tsv;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** A {@code .prj} file: the model and the cases, each as XML in one ZIP archive. */
final class MycbrArchive {
  // No escaped name has a backslash before these letters, so the two names are always free.
  private static final String STATED = "\\stated";
  private static final String GENERAL = "\\general";

  private static final List<String> SPECIAL = List.of("_unknown_", "_undefined_", "_others_");

  /** The same domain gives the same bytes. */
  private static final LocalDateTime STAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final CaseBase cases;
  private final String name;
  private final Progress progress;
  private final List<MycbrAttribute> attributes;
  private final Scoring scoring;

  MycbrArchive(LoweredDomain lowered, String name, Progress progress) {
    Map<String, Measure> measures = lowered.measures();
    this.cases = lowered.cases();
    this.name = name;
    this.scoring = scoring(lowered);
    this.progress = progress;
    this.attributes =
        lowered.vocabulary().attributes().stream()
            .map(one -> new MycbrAttribute(one, lowered, measures))
            .toList();
  }

  /**
   * myCBR has one score for missing values, and one way to combine. Its maximum takes no weight
   * above 1. Its minimum heeds whatever a query states, and so all of that must be compared.
   */
  private static Scoring scoring(LoweredDomain lowered) {
    List<Attribute> compared =
        lowered.measures().values().stream().map(Measure::attribute).toList();
    List<Scoring.Contribution> ways =
        compared.stream().map(one -> one.scoring().contribution()).distinct().toList();
    List<Double> missing =
        compared.stream()
            .filter(
                one ->
                    !IntStream.range(0, lowered.cases().size())
                        .allMatch(lowered.cases().column(one.name())::isKnown))
            .map(one -> one.scoring().missing())
            .distinct()
            .toList();
    Scoring scoring =
        new Scoring(
            missing.isEmpty() ? Scoring.DEFAULT.missing() : missing.get(0),
            ways.isEmpty() ? Scoring.DEFAULT.contribution() : ways.get(0));
    boolean isHeld =
        switch (scoring.contribution()) {
          case MEAN, SQUARED -> true;
          case SUFFICIENT -> compared.stream().allMatch(one -> one.weight().orElse(1) <= 1);
          case LIMITING ->
              compared.size() == lowered.vocabulary().attributes(Side.PROBLEM).size()
                  && compared.stream().allMatch(lowered::isAlwaysPlain);
        };
    if (ways.size() > 1 || missing.size() > 1 || !isHeld) {
      throw new InputException(
          "approximate-similarity",
          Place.NOWHERE,
          "myCBR has nothing like the way in which these attributes count.",
          "Give them all the same \"missing\" and \"counts\". If they suffice, no weight may exceed 1;"
              + " if they limit, none may be 0, and no value an interval. Or export to java.");
    }
    return scoring;
  }

  byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      add(zip, ".myCBR", model());
      add(zip, ".myCB", instances());
      add(zip, ".myExp", project());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private void add(ZipOutputStream zip, String ending, XmlLines project) throws IOException {
    ZipEntry entry = new ZipEntry(name + ending);
    entry.setTimeLocal(STAMP);
    zip.putNextEntry(entry);
    zip.write(project.close().bytes());
  }

  private XmlLines project() {
    return new XmlLines().open("Project", "name", name, "author", "");
  }

  private XmlLines model() {
    XmlLines xml = project().open("svs");
    SPECIAL.forEach(special -> xml.leaf("sv", "name", special));
    xml.open("fct", "name", "default function", "type", "Symbol", "symm", "false");
    for (String query : SPECIAL) {
      xml.open("qsym", "name", query);
      for (String source : SPECIAL) {
        xml.leaf("csym", "name", source, "sim", Double.toString(ofSpecial(source, query)));
      }
      xml.close();
    }
    xml.close().close().open("model").open("concept", "name", "Case");
    List<String> extras = extras();
    attributes.forEach(one -> one.describe(xml));
    extras.forEach(extra -> MycbrAttribute.describeText(xml, extra, "false"));
    String type =
        switch (scoring.contribution()) {
          case MEAN -> "WEIGHTED_SUM";
          case SQUARED -> "EUCLIDEAN";
          case LIMITING -> "MINIMUM";
          case SUFFICIENT -> "MAXIMUM";
        };
    xml.open(
        "amalgam",
        "name",
        type.toLowerCase(Locale.ROOT).replace('_', ' '),
        "type",
        type,
        "active",
        "true");
    attributes.forEach(one -> MycbrAttribute.weigh(xml, one.name, one.weight(), neutral()));
    extras.forEach(extra -> MycbrAttribute.weigh(xml, extra, 0, neutral()));
    return xml.close()
        .close()
        .close()
        .leaf("cases", "no", Integer.toString(cases.size()), "cb", "Cases");
  }

  /** The attributes that hold what myCBR has no place for. */
  private List<String> extras() {
    List<String> extras = new ArrayList<>(cases.hasGeneralCases() ? List.of(GENERAL) : List.of());
    attributes.stream()
        .filter(one -> one.hasCompanion)
        .forEach(one -> extras.add(one.name + STATED));
    return extras;
  }

  /** A minimum or a maximum can leave out what the query does not state. */
  private double ofSpecial(String source, String query) {
    if (!scoring.isAveraged() && !query.equals("_others_")) {
      return neutral();
    }
    return query.equals("_others_") != source.equals("_others_") ? scoring.missing() : 1;
  }

  /** The weight, and in a minimum or a maximum the score, that changes nothing. */
  private double neutral() {
    return scoring.contribution() == Scoring.Contribution.LIMITING ? 1 : 0;
  }

  /** myCBR divides a minimum or a maximum by all the weights. */
  double divisor() {
    if (scoring.isAveraged()) {
      return 1;
    }
    return extras().size() * neutral()
        + attributes.stream().mapToDouble(one -> one.weight() > 0 ? one.weight() : neutral()).sum();
  }

  private XmlLines instances() {
    XmlLines xml = project().open("instances", "name", "Case");
    for (int row = 0; row < cases.size(); row++) {
      progress.checkCancelled();
      xml.open("instance", "id", id(row));
      for (MycbrAttribute one : attributes) {
        Optional<Value> value = cases.column(one.attribute.name()).value(row);
        xml.leaf("att", "name", one.name, "value", value.map(one::standIn).orElse("_unknown_"));
        if (value.isPresent() && !LoweredDomain.isPlain(one.attribute, value.get())) {
          xml.leaf("att", "name", one.name + STATED, "value", Tsv.cell(one.attribute, value.get()));
        }
      }
      if (cases.isGeneral(row)) {
        xml.leaf("att", "name", GENERAL, "value", "yes");
      }
      xml.close();
    }
    xml.close().open("cb", "name", "Cases");
    IntStream.range(0, cases.size()).forEach(row -> xml.leaf("case", "name", id(row)));
    return xml.close();
  }

  /** myCBR does not register an instance that is named "query". */
  private String id(int row) {
    return Tsv.escaped(cases.id(row), "", cases.id(row).equals("query") ? "q" : " ");
  }
}
