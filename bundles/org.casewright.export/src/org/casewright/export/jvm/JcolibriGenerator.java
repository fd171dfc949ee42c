package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.casewright.export.ExportJob;
import org.casewright.export.Generator;
import org.casewright.export.SourceText;
import org.casewright.runtime.vocabulary.Side;

/** The library with case beans, similarities and a reuse step for jCOLIBRI 3.2. */
public final class JcolibriGenerator implements Generator {
  @Override
  public Generated generate(ExportJob job) {
    JavaLibrary library = new JavaLibrary(job);
    for (String type : List.of("Application", "Reuse", "Justification", "ExportedCases")) {
      library.addClass("jcolibri/" + type, type, Map.of());
    }
    new JcolibriBean(library, "CaseDescription", Side.PROBLEM).add();
    new JcolibriBean(library, "CaseSolution", Side.SOLUTION).add();
    String properties =
        library.lowered.vocabulary().attributes(Side.PROBLEM).stream()
            .map(one -> SourceText.quoted(library.names.member(one)))
            .collect(Collectors.joining(",\n"));
    library.addClass("jcolibri/Similarities", "Similarities", Map.of("properties", properties));
    ClassName application = library.type("Application");
    CodeBlock start = CodeBlock.of("$T.start()", application);
    return library.finish(
        "jcolibri",
        application,
        start,
        library.solvingWith(start),
        List.of(
            new JavaLibrary.Dependency("es.ucm.fdi.gaia", "jCOLIBRI", "3.2", true),
            new JavaLibrary.Dependency("org.apache.logging.log4j", "log4j-api", "2.26.1", false)));
  }
}
