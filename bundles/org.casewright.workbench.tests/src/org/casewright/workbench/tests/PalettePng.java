package org.casewright.workbench.tests;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;

/** Writes a screenshot in 256 colours, which makes it small enough to keep in the manual. */
final class PalettePng {
  private static final int COLOURS = 256;

  /** So many of the commonest colours stay exact, since they fill the plain areas. */
  private static final int EXACT = 48;

  /** The others differ by this much in some channel, which leaves room for the icons' colours. */
  private static final int LEAST_DIFFERENCE = 20;

  private PalettePng() {}

  static void write(ImageData picture, OutputStream out) throws IOException {
    int[] pixels = new int[picture.width * picture.height];
    picture.getPixels(0, 0, pixels.length, pixels, 0);
    for (int at = 0; at < pixels.length; at++) {
      RGB colour = picture.palette.getRGB(pixels[at]);
      pixels[at] = 0xFF000000 | colour.red << 16 | colour.green << 8 | colour.blue;
    }
    int[] palette = paletteOf(pixels);
    BufferedImage indexed =
        new BufferedImage(
            picture.width,
            picture.height,
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE));
    indexed.setRGB(0, 0, picture.width, picture.height, pixels, 0, picture.width);
    ImageIO.write(indexed, "png", out);
  }

  private static int[] paletteOf(int[] pixels) {
    Map<Integer, Integer> counts = new TreeMap<>();
    Arrays.stream(pixels).forEach(colour -> counts.merge(colour, 1, Integer::sum));
    List<Integer> palette = new ArrayList<>();
    counts.entrySet().stream()
        .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
        .map(Map.Entry::getKey)
        .forEachOrdered(
            colour -> {
              if (palette.size() < EXACT
                  || palette.stream().allMatch(taken -> areApart(taken, colour))) {
                palette.add(colour);
              }
            });
    return palette.stream().limit(COLOURS).mapToInt(Integer::intValue).toArray();
  }

  private static boolean areApart(int one, int other) {
    return IntStream.of(0, 8, 16)
        .map(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)))
        .anyMatch(difference -> difference >= LEAST_DIFFERENCE);
  }
}
