package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.List;
import org.casewright.export.ExportJob;
import org.casewright.export.Generator;

/** The library by itself. */
public final class JavaGenerator implements Generator {
  @Override
  public Generated generate(ExportJob job) {
    JavaLibrary library = new JavaLibrary(job);
    ClassName reasoner = library.type("Reasoner");
    CodeBlock start = CodeBlock.of("new $T()", reasoner);
    return library.finish("library", reasoner, start, library.solvingWith(start), List.of());
  }
}
