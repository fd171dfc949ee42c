package org.casewright.editor;

import java.io.InputStream;
import java.nio.file.Path;
import org.casewright.core.AtomicFile;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IFileEditorInput;

/** Saves an editor's text in one step. The platform writes in place, where a crash cuts a file. */
final class AtomicSave {
  private AtomicSave() {}

  /**
   * @return false, with nothing written, if the file has changed or gone meanwhile, about which the
   *     platform asks the user
   */
  static boolean save(IDocument document, IEditorInput input) throws CoreException {
    ITextFileBuffer buffer = FileBuffers.getTextFileBufferManager().getTextFileBuffer(document);
    if (buffer == null
        || !buffer.isSynchronized()
        || !buffer.getFileStore().fetchInfo().exists()
        || !buffer.getEncoding().equals("UTF-8")) {
      return false;
    }
    if (input instanceof IFileEditorInput inWorkspace && !inWorkspace.getFile().isReadOnly()) {
      // The workspace keeps history only of its own writes, so it is asked to append nothing.
      inWorkspace
          .getFile()
          .appendContents(InputStream.nullInputStream(), IResource.KEEP_HISTORY, null);
    }
    AtomicFile.writeString(Path.of(buffer.getFileStore().toURI()), document.get());
    if (input instanceof IFileEditorInput inWorkspace) {
      inWorkspace.getFile().refreshLocal(IResource.DEPTH_ZERO, null);
    }
    // The buffer reads the file again and finds it equal, so the caret and Undo stay as they are.
    buffer.revert(null);
    return true;
  }
}
