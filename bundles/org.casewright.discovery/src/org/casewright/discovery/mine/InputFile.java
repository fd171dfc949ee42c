package org.casewright.discovery.mine;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A file that a run was made from.
 *
 * @param sha256 of its content at that time; empty if it is not known
 */
public record InputFile(Path path, String sha256) {

  /** As it is now. */
  static InputFile of(Path path) {
    if (!Files.isRegularFile(path)) {
      return new InputFile(path, "");
    }
    try (DigestOutputStream digest =
        new DigestOutputStream(
            OutputStream.nullOutputStream(), MessageDigest.getInstance("SHA-256"))) {
      Files.copy(path, digest);
      return new InputFile(path, HexFormat.of().formatHex(digest.getMessageDigest().digest()));
    } catch (IOException e) {
      return new InputFile(path, "");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Whether it is gone, or holds something else by now. Reads the file. */
  public boolean hasChanged() {
    return sha256.isEmpty() || !sha256.equals(of(path).sha256);
  }
}
