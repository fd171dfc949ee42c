package org.casewright.core;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.List;
import java.util.Random;

/** One file's new content or its deletion, made ready beside it, then carried out or undone. */
final class StagedFile {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Path name;
  private final Path file;
  private final Path draft;
  private final Path backup;
  private final boolean deletes;
  private final boolean existed;

  /** A new file in the old one's place would part it from its hard links, or from its owner. */
  private boolean inPlace;

  private boolean touched;

  StagedFile(Path name, boolean deletes) {
    this.name = name;
    this.deletes = deletes;
    file = deletes ? name : FilePaths.real(name);
    String stem = ".casewright-" + Long.toHexString(new Random().nextLong());
    draft = file.resolveSibling(stem + ".tmp");
    backup = file.resolveSibling(stem + ".old");
    existed = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }

  /** As the user gave it. */
  Path name() {
    return name;
  }

  void write(AtomicFile.Content<OutputStream> content) throws IOException {
    if (existed && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    try (FileChannel channel =
        FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      inPlace = existed && (!takesRights(draft) || FilePaths.hasOtherNames(file));
      OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
      content.writeTo(out);
      out.flush();
      channel.force(false);
    }
  }

  /**
   * @param isLast whether nothing that could fail follows, so that one move needs no backup
   */
  void commit(boolean isLast) throws IOException {
    if (existed && !deletes && (inPlace || !isLast)) {
      Files.copy(file, backup, StandardCopyOption.COPY_ATTRIBUTES);
    }
    if (deletes) {
      move(file, backup);
    } else if (inPlace) {
      overwriteWith(draft);
    } else {
      move(draft, file);
    }
    touched = true;
  }

  /** Undoes a commit, or as much of it as was done. */
  void rollBack() throws IOException {
    if (touched && inPlace) {
      overwriteWith(backup);
    } else if (touched && existed) {
      move(backup, file);
    } else if (touched) {
      Files.delete(file);
    }
  }

  /** Where the old content is during a commit. */
  Path backup() {
    return backup;
  }

  void discard() {
    draft.toFile().delete();
    backup.toFile().delete();
  }

  private void move(Path from, Path to) throws IOException {
    BusyFiles.retry(file, () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
  }

  /** Cuts the file only at the end, so that a full disk still has room for the old content. */
  private void overwriteWith(Path source) throws IOException {
    try (FileChannel channel =
        BusyFiles.retry(file, () -> FileChannel.open(file, StandardOpenOption.WRITE))) {
      touched = true;
      channel.truncate(Files.copy(source, Channels.newOutputStream(channel)));
      channel.force(false);
    }
  }

  /** Whether the other file could be given this one's owner, group and permissions. */
  private boolean takesRights(Path other) {
    try {
      if (FilePaths.isUnix(file)) {
        // The mode comes first for privacy, and last because a change of owner clears some bits.
        for (String key : List.of("unix:mode", "unix:gid", "unix:uid", "unix:mode")) {
          Object value = Files.getAttribute(file, key);
          if (!value.equals(Files.getAttribute(other, key))) {
            Files.setAttribute(other, key, value);
          }
        }
        return true;
      }
      AclFileAttributeView rights = Files.getFileAttributeView(file, AclFileAttributeView.class);
      AclFileAttributeView given = Files.getFileAttributeView(other, AclFileAttributeView.class);
      return rights == null
          || rights.getOwner().equals(given.getOwner()) && rights.getAcl().equals(given.getAcl());
    } catch (IOException e) {
      return false;
    }
  }
}
