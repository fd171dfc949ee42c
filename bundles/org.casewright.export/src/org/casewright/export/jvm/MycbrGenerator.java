package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Map;
import org.casewright.export.ExportJob;
import org.casewright.export.GeneratedFile;
import org.casewright.export.Generator;
import org.casewright.export.LoweredDomain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** The library with a myCBR project, and the class that adapts its instances. */
public final class MycbrGenerator implements Generator {
  @Override
  public Generated generate(ExportJob job) {
    JavaLibrary library = new JavaLibrary(job);
    String file = job.slug() + ".prj";
    requireCounterparts(library.lowered);
    warnings(library.lowered).forEach(job::report);
    MycbrArchive archive = new MycbrArchive(library.lowered, job.slug(), job.progress());
    library.add(new GeneratedFile(file, archive.bytes()));
    library.addClass(
        "mycbr/Adapter",
        "Adapter",
        Map.of("file", file, "divisor", Double.toString(archive.divisor())));
    library.addClass("mycbr/Instances", "Instances", Map.of());
    ClassName adapter = library.type("Adapter");
    CodeBlock start = CodeBlock.of("$T.open()", adapter);
    CodeBlock example =
        CodeBlock.builder()
            .addStatement("$T adapter = $L", adapter, start)
            .addStatement(
                "$T answer = adapter.solve(problem, adapter.retrieve(problem))",
                library.answerType())
            .build();
    JavaLibrary.Dependency sdk =
        new JavaLibrary.Dependency("no.ntnu", "myCBR", "3.3-SNAPSHOT", true);
    // The SDK's other libraries serve only its neural similarities.
    List<JavaLibrary.Dependency> dependencies =
        List.of(
            sdk,
            new JavaLibrary.Dependency("commons-logging", "commons-logging", "1.1.1", true),
            new JavaLibrary.Dependency("ch.qos.reload4j", "reload4j", "1.2.26", true));
    return new Generated(
        library.finish("mycbr", adapter, start, example, dependencies).files(),
        "Open " + file + " in myCBR; README.md tells how to run the example.");
  }

  private static void requireCounterparts(LoweredDomain lowered) {
    Map<String, Measure> measures = lowered.measures();
    for (Attribute attribute : lowered.vocabulary().attributes(Side.PROBLEM)) {
      if (measures.containsKey(attribute.name())
          && new MycbrAttribute(attribute, lowered, measures).hasNoCounterpart()) {
        throw new InputException(
            "approximate-similarity",
            Place.NOWHERE,
            "myCBR has nothing like the similarity of \"" + attribute.name() + "\".",
            "Give it another one, or export to java.");
      }
    }
  }

  /** Tells where myCBR's own retrieval has less to go by than the rules have. */
  private static List<Diagnostic> warnings(LoweredDomain lowered) {
    Map<String, Measure> measures = lowered.measures();
    List<String> names =
        lowered.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(
                one ->
                    measures.containsKey(one.name())
                        && !new MycbrAttribute(one, lowered, measures).isFaithful())
            .map(Attribute::name)
            .toList();
    return names.isEmpty()
        ? List.of()
        : List.of(
            Diagnostic.warning(
                "approximate-similarity",
                Place.NOWHERE,
                "myCBR's own retrieval compares "
                    + Spelling.list(names)
                    + " only roughly, since it cannot hold their values or similarities. The rules see the whole values.",
                "Adapter.solve(problem) retrieves as Casewright does."));
  }
}
