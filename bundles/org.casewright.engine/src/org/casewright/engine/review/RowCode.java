package org.casewright.engine.review;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/**
 * What a row of a workbook is about, in a cell of that row. So the row needs neither its position
 * nor the run that it came from.
 *
 * @param noun that of its {@link ReviewSubject}
 * @param attributes the fingerprint of the domain's attributes
 * @param fingerprint that of its rule
 * @param questions the fingerprints of the postponing verdicts that it shows
 */
record RowCode(
    String noun, String attributes, String fingerprint, List<String> questions, String key) {
  /** The text for the cell. It is sealed with the row's words, which it must stay beside. */
  String write(String words) {
    String content =
        String.join(
            ".",
            noun,
            attributes,
            fingerprint,
            String.join("-", questions),
            Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(key.getBytes(StandardCharsets.UTF_8)));
    return seal(content, words) + "." + content;
  }

  /** Empty if the cell is not what was written beside these words. */
  static Optional<RowCode> read(String cell, String words) {
    String[] sealed = cell.split("\\.", 2);
    if (sealed.length < 2 || !sealed[0].equals(seal(sealed[1], words))) {
      return Optional.empty();
    }
    String[] parts = sealed[1].split("\\.", -1);
    return Optional.of(
        new RowCode(
            parts[0],
            parts[1],
            parts[2],
            List.of(parts[3].split("-")),
            new String(Base64.getUrlDecoder().decode(parts[4]), StandardCharsets.UTF_8)));
  }

  /** Without what saving may change: spaces, line ends, invisible and composed characters. */
  private static String seal(String content, String words) {
    return Fingerprints.of(
        content
            + Normalizer.normalize(words.replaceAll("[\\p{Z}\\p{C}]", ""), Normalizer.Form.NFC));
  }
}
