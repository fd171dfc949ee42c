package org.casewright.export;

import java.nio.charset.StandardCharsets;

/**
 * One file of an export.
 *
 * @param path relative to the export's folder, with forward slashes
 */
public record GeneratedFile(String path, byte[] content) {
  public static GeneratedFile of(String path, String text) {
    return new GeneratedFile(path, text.getBytes(StandardCharsets.UTF_8));
  }
}
