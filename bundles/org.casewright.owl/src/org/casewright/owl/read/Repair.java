package org.casewright.owl.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.owl.terms.Literals;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.vocabulary.Kind;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeDefinitionAxiom;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.SWRLRule;
import org.semanticweb.owlapi.util.OWLObjectDuplicator;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.semanticweb.owlapi.vocab.OWL2Datatype;
import org.semanticweb.owlapi.vocab.OWLFacet;

/**
 * Brings axioms into the form that HermiT reasons about as their author meant. OWL 2 has no
 * xsd:date, and keeps doubles, floats and decimals apart, so that the double 52 is not at least 45.
 * It also keeps addresses and texts in a language apart from plain texts, which a table cannot.
 */
public final class Repair {
  /** Where the RDF parser puts stand-ins for what it could not make sense of. */
  private static final String PARSER_ERRORS = "http://org.semanticweb.owlapi/error#";

  private static final String XSD = "http://www.w3.org/2001/XMLSchema#";
  private static final Map<String, OWL2Datatype> REPLACEMENTS =
      Map.of(
          XSD + "double",
          OWL2Datatype.XSD_DECIMAL,
          XSD + "float",
          OWL2Datatype.XSD_DECIMAL,
          XSD + "date",
          OWL2Datatype.XSD_DATE_TIME,
          XSD + "gYear",
          OWL2Datatype.XSD_INTEGER,
          XSD + "anyURI",
          OWL2Datatype.XSD_STRING,
          XSD + "hexBinary",
          OWL2Datatype.XSD_STRING,
          XSD + "base64Binary",
          OWL2Datatype.XSD_STRING,
          Namespaces.RDF + "XMLLiteral",
          OWL2Datatype.XSD_STRING,
          Namespaces.RDF + "langString",
          OWL2Datatype.XSD_STRING,
          Namespaces.RDF + "PlainLiteral",
          OWL2Datatype.XSD_STRING);

  private final Set<OWLDatatype> defined = new HashSet<>();
  private final Retyper retyper = new Retyper();
  private final List<OWLAxiom> usable = new ArrayList<>();
  private final SortedMap<String, List<OWLAxiom>> leftOut = new TreeMap<>();

  public Repair(Collection<OWLAxiom> axioms) {
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLDatatypeDefinitionAxiom definition) {
        defined.add(definition.getDatatype());
      }
    }
    for (OWLAxiom axiom : axioms) {
      OWLAxiom bare = axiom.getAxiomWithoutAnnotations();
      if (bare instanceof SWRLRule) {
        leaveOut("is a SWRL rule", bare);
      } else if (bare.signature().anyMatch(Repair::isStandIn)) {
        leaveOut("is incomplete in the file", bare);
      } else if (bare.datatypesInSignature().findAny().isEmpty()) {
        usable.add(bare);
      } else if (!isMissingValue(bare)) {
        retype(bare);
      }
    }
  }

  public static boolean isStandIn(OWLEntity entity) {
    return entity.getIRI().getNamespace().equals(PARSER_ERRORS);
  }

  public List<OWLAxiom> usable() {
    return usable;
  }

  /** The axioms that cannot be used, by the reason. */
  public SortedMap<String, List<OWLAxiom>> leftOut() {
    return leftOut;
  }

  /** Scripts write an empty cell as NaN, or as a number or date without any text. */
  private boolean isMissingValue(OWLAxiom axiom) {
    return axiom instanceof OWLDataPropertyAssertionAxiom fact
        && Literals.kindOf(replace(fact.getObject().getDatatype())).isRanged()
        && fact.getObject().getLiteral().matches("(?i)\\s*(?:nan|nat)?\\s*");
  }

  private void retype(OWLAxiom axiom) {
    try {
      usable.add(retyper.duplicateObject(axiom));
    } catch (Unusable e) {
      if (axiom instanceof OWLDataPropertyRangeAxiom range
          && range.getRange() instanceof OWLDatatypeRestriction texts
          && !Literals.kindOf(replace(texts.getDatatype())).isRanged()) {
        // Which texts are allowed gives no case a property.
        retype(Owl.DATA.getOWLDataPropertyRangeAxiom(range.getProperty(), texts.getDatatype()));
      } else {
        leaveOut(String.valueOf(e.getMessage()), axiom);
      }
    }
  }

  private OWLLiteral retyped(OWLLiteral literal) {
    OWLDatatype type = replace(literal.getDatatype());
    Kind kind = Literals.kindOf(type);
    if (!kind.isRanged()) {
      return type.equals(literal.getDatatype())
          ? literal
          : Owl.DATA.getOWLLiteral(literal.getLiteral());
    }
    String text = literal.getLiteral().strip();
    if (kind == Kind.DATE) {
      // Times without a zone compare with no other time, so they are taken as UTC.
      text =
          text.replaceFirst("^(\\d{4}-\\d\\d-\\d\\d)(Z|[+-]\\d\\d:\\d\\d)?$", "$1T00:00:00")
              .replaceFirst("(T[\\d:.]+)$", "$1Z");
    }
    OWLLiteral retyped = Owl.DATA.getOWLLiteral(text, type);
    double number =
        Literals.number(retyped)
            .orElseThrow(() -> new Unusable("has a value that is no finite number or valid date"));
    return type.getIRI().equals(OWL2Datatype.XSD_DECIMAL.getIRI())
        ? Literals.literal(number, kind)
        : retyped;
  }

  private OWLDatatype replace(OWLDatatype type) {
    if (isForeign(type)) {
      return Owl.DATA.getStringOWLDatatype();
    }
    String iri = type.getIRI().toString();
    return REPLACEMENTS.containsKey(iri) ? REPLACEMENTS.get(iri).getDatatype(Owl.DATA) : type;
  }

  private boolean isForeign(OWLDatatype type) {
    return !type.isBuiltIn()
        && !defined.contains(type)
        && !REPLACEMENTS.containsKey(type.getIRI().toString());
  }

  private void leaveOut(String reason, OWLAxiom axiom) {
    if (axiom instanceof OWLDatatypeDefinitionAxiom definition) {
      // HermiT refuses a datatype without any definition.
      usable.add(
          Owl.DATA.getOWLDatatypeDefinitionAxiom(
              definition.getDatatype(), Owl.DATA.getTopDatatype()));
    }
    leftOut.computeIfAbsent(reason, key -> new ArrayList<>()).add(axiom);
  }

  @NonNullByDefault({})
  private final class Retyper extends OWLObjectDuplicator {
    Retyper() {
      super(Owl.ontologyOf(List.of()).getOWLOntologyManager());
    }

    @Override
    public OWLLiteral visit(OWLLiteral literal) {
      return retyped(literal);
    }

    @Override
    public OWLDatatype visit(OWLDatatype type) {
      return replace(type);
    }

    @Override
    public OWLDatatypeRestriction visit(OWLDatatypeRestriction restriction) {
      if (isForeign(restriction.getDatatype())) {
        throw new Unusable("restricts a datatype that OWL 2 lacks");
      }
      if (restriction.facetRestrictions().anyMatch(one -> one.getFacet() == OWLFacet.LANG_RANGE)) {
        throw new Unusable("restricts the language of a text");
      }
      return super.visit(restriction);
    }

    @Override
    public OWLAnonymousIndividual visit(OWLAnonymousIndividual individual) {
      return individual;
    }
  }

  private static final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unusable(String reason) {
      super(reason);
    }
  }
}
