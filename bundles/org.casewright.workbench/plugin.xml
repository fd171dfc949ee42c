<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Casewright" application="org.casewright.workbench.application">
      <property name="appName" value="Casewright"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.casewright.workbench.app.Application"/></application>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.casewright.workbench.perspective" name="Casewright" icon="icons/casewright.svg"
        class="org.casewright.workbench.app.Perspective"/>
  </extension>
</plugin>
