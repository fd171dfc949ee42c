package org.casewright.dsl;

import com.google.inject.Injector;
import org.casewright.dsl.syntax.CasewrightResource;
import org.eclipse.jdt.annotation.Nullable;

/** Registers the language with EMF, for any program that uses Xtext. */
public class CasewrightStandaloneSetup extends CasewrightStandaloneSetupGenerated {
  /** An empty resource. Xtext is started by the first call. */
  public static CasewrightResource newResource() {
    return SharedInjector.INSTANCE.getInstance(CasewrightResource.class);
  }

  /** It leaves EMF's entry for the file extension alone, which an editor's set-up may hold. */
  private static final class SharedInjector {
    static final Injector INSTANCE =
        new CasewrightStandaloneSetup() {
          @Override
          public void register(@Nullable Injector injector) {}
        }.createInjectorAndDoEMFRegistration();
  }
}
