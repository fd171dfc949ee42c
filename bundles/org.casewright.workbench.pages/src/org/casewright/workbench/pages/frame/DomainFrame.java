package org.casewright.workbench.pages.frame;

import java.nio.file.Path;
import java.util.Optional;
import org.casewright.editor.SourceEditor;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** What a {@link DomainSession} asks of the editor around it. For the UI thread. */
@NonNullByDefault({})
public interface DomainFrame {
  /** The {@code .cw} file, or else the bare table or ontology. */
  Path file();

  /** Empty for as long as no {@code .cw} file describes the cases. */
  Optional<SourceEditor> source();

  /** Makes this file the one that is edited, in place of the bare table or ontology. */
  void adopt(Path domainFile);

  /** An edit has been asked for, or has ended. */
  void pendingChanged();

  /** Brings a page to the front. */
  <P extends DomainPage> P turnTo(Class<P> page);

  /** Does nothing if no page has this title. */
  void turnTo(String title);
}
