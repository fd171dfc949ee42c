package org.casewright.owl.terms;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationObject;
import org.semanticweb.owlapi.model.OWLAnnotationProperty;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.model.OWLProperty;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NoOpReadWriteLock;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NonConcurrentOWLOntologyBuilder;

/** The OWL API's factories, wired by hand since its injector is slow, and our own vocabulary. */
public final class Owl {
  public static final OWLDataFactory DATA = new OWLDataFactoryImpl();
  public static final OWLClass THING = DATA.getOWLThing();

  /** Exported files hold IRIs that begin so, and must open in every later release. */
  public static final String OWN = "urn:casewright:";

  /** HermiT leaves classes whose IRI begins so out of its hierarchy. */
  private static final String INTERNAL = "internal:casewright-";

  /** Gives an entity exactly this name. */
  public static final OWLAnnotationProperty NAME = annotation("name");

  /** Marks an entity that is no property. */
  public static final OWLAnnotationProperty HIDDEN = annotation("hidden");

  /** Any plain value of an attribute other than those that axioms name. */
  public static final OWLClass OTHER_VALUE = DATA.getOWLClass(own("other", "value"));

  private Owl() {}

  public static OWLAnnotationProperty annotation(String name) {
    return DATA.getOWLAnnotationProperty(own("annotation", name));
  }

  public static IRI own(String group, String name) {
    // XML names cannot start with a digit, nor hold a percent sign or an asterisk.
    String encoded =
        URLEncoder.encode(name, StandardCharsets.UTF_8)
            .replace("*", "%2A")
            .replace("+", "%20")
            .replace(".", "%2E")
            .replace('%', '.');
    return IRI.create(OWN + group + "#", encoded.matches("[A-Za-z].*") ? encoded : "_" + encoded);
  }

  public static OWLClass concept(String name) {
    return DATA.getOWLClass(own("concept", name));
  }

  /** The individual that an annotation's subject or value, other than a literal, stands for. */
  public static OWLIndividual individual(OWLAnnotationObject node) {
    return node instanceof IRI iri ? DATA.getOWLNamedIndividual(iri) : (OWLIndividual) node;
  }

  public static boolean isOwn(OWLEntity entity) {
    return entity.getIRI().getNamespace().startsWith(OWN);
  }

  /** The name that {@link #own} was given. */
  static String ownName(OWLEntity entity) {
    String iri = entity.getIRI().toString();
    return URLDecoder.decode(
        iri.substring(iri.indexOf('#') + 1).replaceFirst("^_", "").replace('.', '%'),
        StandardCharsets.UTF_8);
  }

  public static OWLClass internal(String group, Object id) {
    return DATA.getOWLClass(IRI.create(INTERNAL + group + "#", "n" + id));
  }

  public static boolean isInternal(OWLEntity entity) {
    return entity.getIRI().getNamespace().startsWith(INTERNAL);
  }

  public static OWLClassExpression and(Collection<? extends OWLClassExpression> parts) {
    Set<OWLClassExpression> distinct = new HashSet<>(parts);
    distinct.remove(THING);
    return distinct.size() > 1
        ? DATA.getOWLObjectIntersectionOf(distinct)
        : distinct.stream().findAny().orElse(THING);
  }

  public static OWLClassExpression or(Collection<? extends OWLClassExpression> parts) {
    Set<OWLClassExpression> distinct = new HashSet<>(parts);
    return distinct.size() > 1
        ? DATA.getOWLObjectUnionOf(distinct)
        : distinct.stream().findAny().orElse(DATA.getOWLNothing());
  }

  /** A class itself, or the class whose one member is the individual. */
  public static OWLClassExpression asClass(OWLEntity entity) {
    return entity.isOWLClass()
        ? entity.asOWLClass()
        : DATA.getOWLObjectOneOf(entity.asOWLNamedIndividual());
  }

  /** Whatever leads to the filler along these object properties. */
  public static OWLClassExpression along(List<OWLProperty> roles, OWLClassExpression filler) {
    OWLClassExpression nested = filler;
    for (int step = roles.size() - 1; step >= 0; step--) {
      OWLObjectProperty role = roles.get(step).asOWLObjectProperty();
      nested =
          nested instanceof OWLObjectOneOf only && only.getOperandsAsList().size() == 1
              ? DATA.getOWLObjectHasValue(role, only.getOperandsAsList().get(0))
              : DATA.getOWLObjectSomeValuesFrom(role, nested);
    }
    return nested;
  }

  public static List<OWLProperty> extended(List<OWLProperty> path, OWLProperty role) {
    List<OWLProperty> longer = new ArrayList<>(path);
    longer.add(role);
    return longer;
  }

  public static OWLOntology ontologyOf(Collection<? extends OWLAxiom> axioms) {
    OWLOntology ontology = emptyOntology(new OWLOntologyManagerImpl(DATA, new NoOpReadWriteLock()));
    ontology.addAxioms(axioms);
    return ontology;
  }

  public static OWLOntology emptyOntology(OWLOntologyManager manager) {
    try {
      if (manager.getOntologyFactories().isEmpty()) {
        manager
            .getOntologyFactories()
            .add(new OWLOntologyFactoryImpl(new NonConcurrentOWLOntologyBuilder()));
      }
      return manager.createOntology();
    } catch (OWLOntologyCreationException e) {
      throw new IllegalStateException(e);
    }
  }
}
