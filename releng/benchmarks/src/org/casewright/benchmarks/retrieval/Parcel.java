package org.casewright.benchmarks.retrieval;

import es.ucm.fdi.gaia.jcolibri.cbrcore.Attribute;
import es.ucm.fdi.gaia.jcolibri.cbrcore.CaseComponent;
import java.util.Map;
import java.util.Random;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;

/**
 * A random problem, as a bean. jCOLIBRI takes each of its fields for an attribute, and needs the
 * setters.
 */
public final class Parcel implements CaseComponent {
  private int length;
  private int width;
  private int height;
  private int mass;
  private String origin;
  private String wrapping;

  Parcel(Random random) {
    length = random.nextInt(RetrievalSpeedup.SPAN);
    width = random.nextInt(RetrievalSpeedup.SPAN);
    height = random.nextInt(RetrievalSpeedup.SPAN);
    mass = random.nextInt(RetrievalSpeedup.SPAN);
    origin = "depot" + random.nextInt(12);
    wrapping = "wrap" + random.nextInt(4);
  }

  public int getLength() {
    return length;
  }

  public void setLength(int length) {
    this.length = length;
  }

  public int getWidth() {
    return width;
  }

  public void setWidth(int width) {
    this.width = width;
  }

  public int getHeight() {
    return height;
  }

  public void setHeight(int height) {
    this.height = height;
  }

  public int getMass() {
    return mass;
  }

  public void setMass(int mass) {
    this.mass = mass;
  }

  public String getOrigin() {
    return origin;
  }

  public void setOrigin(String origin) {
    this.origin = origin;
  }

  public String getWrapping() {
    return wrapping;
  }

  public void setWrapping(String wrapping) {
    this.wrapping = wrapping;
  }

  @Override
  public Attribute getIdAttribute() {
    return new Attribute("origin", Parcel.class);
  }

  Description description() {
    return new Description(
        Map.of(
            "length",
            Range.point(length),
            "width",
            Range.point(width),
            "height",
            Range.point(height),
            "mass",
            Range.point(mass),
            "origin",
            Symbols.of(origin),
            "wrapping",
            Symbols.of(wrapping)));
  }
}
