package org.casewright.editor;

import java.nio.file.Path;
import org.casewright.dsl.ide.Workspace;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;

/** An open file: its document, and the path by which the services know it. */
record Buffer(Path file, IDocument document) {
  /** Changes with every edit, and goes back on undo. */
  long stamp() {
    return ((IDocumentExtension4) document).getModificationStamp();
  }

  /** Tells the services the present text. It parses, so it is best kept off the UI thread. */
  Workspace synced() {
    // Without the lock, a slower thread could put an older text in place of a newer one.
    synchronized (Buffer.class) {
      Language.SERVICES.edit(file, document.get());
    }
    return Language.SERVICES;
  }
}
