<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:casewright:run:2" class="org.casewright.model.run.RunPackage"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="fci" class="org.casewright.model.RunResourceFactory"/>
  </extension>
</plugin>
