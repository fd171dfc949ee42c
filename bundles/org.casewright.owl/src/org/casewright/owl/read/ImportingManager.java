package org.casewright.owl.read;

import java.util.Optional;
import java.util.function.Function;
import org.casewright.owl.terms.Owl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NoOpReadWriteLock;

/**
 * A manager that opens nothing itself: whatever a parser asks for comes from the given function.
 */
@NonNullByDefault({})
final class ImportingManager extends OWLOntologyManagerImpl {
  private static final long serialVersionUID = 1L;

  private final transient Function<String, Optional<OWLOntology>> imports;

  ImportingManager(Function<String, Optional<OWLOntology>> imports) {
    super(Owl.DATA, new NoOpReadWriteLock());
    this.imports = imports;
  }

  @Override
  protected OWLOntology loadOntology(
      IRI iri, boolean allowExists, OWLOntologyLoaderConfiguration configuration) {
    return imports.apply(iri.toString()).orElseGet(() -> Owl.emptyOntology(this));
  }
}
