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
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/light.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_default"/></stylesheet>
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <extension point="org.eclipse.ui.propertiesView">
    <excludeSources id="org.eclipse.ui.navigator.ProjectExplorer"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.casewright.workbench.welcome" name="Welcome" icon="icons/home.svg"
        class="org.casewright.workbench.start.Welcome"/>
    <editor id="org.casewright.workbench.mining" name="Mining Editor" icon="icons/itemsets.svg" extensions="fci"
        default="true" class="org.casewright.workbench.mining.MiningEditor"
        contributorClass="org.casewright.workbench.mining.MiningEditor$Contributor"/>
  </extension>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <file-association content-type="org.eclipse.core.runtime.text"
        file-extensions="verdicts,yaml,yml,json,java,py,md"/>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="org.casewright.workbench.cases" namespace="org.casewright.workbench"
        properties="holdsCases,isTable" type="org.eclipse.core.resources.IResource"
        class="org.casewright.workbench.app.CasesTester"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.casewright.workbench.mine" name="Mine"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.import" name="Import a Table"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.correct" name="Correct How It Is Read"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.openFolder" name="Open a Folder"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.newFile" name="New File"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.search" name="Search in Files"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.welcome" name="Welcome"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.guide" name="Manual"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.theme" name="Switch Light and Dark"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
    <command id="org.casewright.workbench.about" name="About Casewright"
        defaultHandler="org.casewright.workbench.app.CommandHandlers"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.casewright.workbench.keys" name="Casewright" parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M" commandId="org.casewright.workbench.mine" schemeId="org.casewright.workbench.keys"/>
    <key sequence="M1+I" commandId="org.casewright.workbench.import" schemeId="org.casewright.workbench.keys"/>
    <key sequence="M1+O" commandId="org.casewright.workbench.openFolder" schemeId="org.casewright.workbench.keys"/>
    <key sequence="M1+N" commandId="org.casewright.workbench.newFile" schemeId="org.casewright.workbench.keys"/>
    <key sequence="F1" commandId="org.casewright.workbench.guide" schemeId="org.casewright.workbench.keys"
        contextId="org.eclipse.ui.contexts.dialogAndWindow"/>
    <key sequence="M1+H" commandId="org.casewright.workbench.search" schemeId="org.casewright.workbench.keys"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=start">
      <command commandId="org.casewright.workbench.import" label="Import a Table…" mnemonic="I" icon="icons/import.svg"/>
      <command commandId="org.casewright.workbench.openFolder" label="Open a Folder…" mnemonic="O" icon="icons/folder.svg"/>
      <command commandId="org.casewright.workbench.newFile" label="New File…" mnemonic="N" icon="icons/add.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:editing?endof=finding">
      <command commandId="org.casewright.workbench.search" label="Search in Files…" mnemonic="S"/>
    </menuContribution>
    <menuContribution locationURI="menu:cases?after=mining">
      <command commandId="org.casewright.workbench.mine" mnemonic="M" icon="icons/run.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:view?after=platform">
      <command commandId="org.eclipse.ui.views.showView" label="Project Explorer" mnemonic="E">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.ui.navigator.ProjectExplorer"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Properties" mnemonic="P">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.ui.views.PropertySheet"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Outline" mnemonic="O">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.ui.views.ContentOutline"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Problems" mnemonic="b">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.ui.views.ProblemView"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Progress" mnemonic="g">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.ui.views.ProgressView"/>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:view?after=appearance">
      <command commandId="org.casewright.workbench.theme" mnemonic="D"/>
      <command commandId="org.eclipse.ui.window.resetPerspective" label="Reset the Layout…" mnemonic="L"/>
    </menuContribution>
    <menuContribution locationURI="menu:guidance?after=help">
      <command commandId="org.casewright.workbench.welcome" mnemonic="W" icon="icons/home.svg"/>
      <command commandId="org.casewright.workbench.guide" mnemonic="G" icon="icons/help.svg"/>
      <command commandId="org.casewright.workbench.about" mnemonic="A"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.new">
      <command commandId="org.casewright.workbench.mine" icon="icons/run.svg">
        <visibleWhen>
          <with variable="activeMenuSelection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IFile">
                <test property="org.casewright.workbench.holdsCases" forcePluginActivation="true"/>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
      <command commandId="org.casewright.workbench.correct" label="Correct How It Is Read…" icon="icons/import.svg">
        <visibleWhen>
          <with variable="activeMenuSelection">
            <count value="1"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IFile">
                <test property="org.casewright.workbench.isTable" forcePluginActivation="true"/>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- Hides what the platform's bundles contribute for programmers. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.casewright.workbench.unused" name="Unused parts of the platform">
      <enabledWhen><systemTest property="casewright.wholePlatform" value="true"/></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.casewright.workbench.unused"
        pattern="org\.eclipse\.(team|ltk)\.(?!.*(compareLocalHistory|replaceLocalHistory|compareWithEachOther|HistoryView|WithMenu)).*"/>
    <activityPatternBinding activityId="org.casewright.workbench.unused"
        pattern="org\.eclipse\.compare/.*Clipboard"/>
    <activityPatternBinding activityId="org.casewright.workbench.unused"
        pattern="org\.eclipse\.ui\.ide\.application/.*"/>
    <activityPatternBinding activityId="org.casewright.workbench.unused"
        pattern="org\.eclipse\.ui\.editors/.*(actionSet|ruler|Wizard).*"/>
    <activityPatternBinding activityId="org.casewright.workbench.unused"
        pattern="org\.eclipse\.ui\.workbench\.texteditor/.*(actionSet|toggleBlock|toMulti|minimap).*"/>
    <activityPatternBinding activityId="org.casewright.workbench.unused"
        pattern="org\.eclipse\.ui\.ide/.*([aA]ctionSet|importer|wizards\.(import|export)|Bookmark|TaskList|AllMarkers|addTask|Completed|OpenMarkersView).*"/>
    <activityPatternBinding activityId="org.casewright.workbench.unused"
        pattern="org\.eclipse\.ui\.navigator\.resources/.*\.(GotoActions|GoIntoActions|PortingActions|PropertiesActionProvider|WorkManagementActionProvider|FoldersAsProjectsActionProvider|ShowInActionProvider|WorkingSetActions|NewActions)"/>
  </extension>
</plugin>
