<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.casewright.views.cases" name="Cases" class="org.casewright.workbench.views.cases.CasesView"
        icon="platform:/plugin/org.casewright.workbench/icons/cases.svg"/>
    <view id="org.casewright.views.rules" name="Rules" class="org.casewright.workbench.views.rules.RulesView"
        icon="platform:/plugin/org.casewright.workbench/icons/rule.svg"/>
    <view id="org.casewright.views.consult" name="Consult" class="org.casewright.workbench.views.consult.ConsultView"
        icon="platform:/plugin/org.casewright.workbench/icons/consult.svg"/>
    <view id="org.casewright.views.evaluate" name="Evaluate" class="org.casewright.workbench.views.evaluate.EvaluateView"
        icon="platform:/plugin/org.casewright.workbench/icons/evaluate.svg"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.casewright.workbench.perspective">
      <view id="org.casewright.views.cases" relative="org.eclipse.ui.editorss" relationship="stack" visible="false"/>
      <view id="org.casewright.views.rules" relative="org.eclipse.ui.editorss" relationship="stack" visible="false"/>
      <view id="org.casewright.views.consult" relative="org.eclipse.ui.editorss" relationship="stack" visible="false"/>
      <view id="org.casewright.views.evaluate" relative="org.eclipse.ui.editorss" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.casewright.views.learn" name="Learn Rules…"
        defaultHandler="org.casewright.workbench.views.rules.LearnHandler"/>
    <command id="org.casewright.views.partitions" name="Learn Partitions…"
        defaultHandler="org.casewright.workbench.views.evaluate.PartitionHandler"/>
    <command id="org.casewright.views.export" name="Export…"
        defaultHandler="org.casewright.workbench.views.export.ExportHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.casewright.views.learn" icon="platform:/plugin/org.casewright.workbench/icons/learn.svg"/>
    <image commandId="org.casewright.views.partitions" icon="platform:/plugin/org.casewright.workbench/icons/learn.svg"/>
    <image commandId="org.casewright.views.export" icon="platform:/plugin/org.casewright.workbench/icons/export.svg"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:cases?after=additions">
      <command commandId="org.casewright.views.learn" mnemonic="L"/>
      <command commandId="org.casewright.views.partitions" mnemonic="P"/>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=export">
      <command commandId="org.casewright.views.export" mnemonic="E"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.build">
      <command commandId="org.casewright.views.learn">
        <visibleWhen><reference definitionId="org.casewright.views.onCases"/></visibleWhen>
      </command>
      <command commandId="org.casewright.views.export" label="Export Rules…">
        <visibleWhen><reference definitionId="org.casewright.views.onCases"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.casewright.views.onCases">
      <with variable="activeMenuSelection">
        <count value="1"/>
        <iterate>
          <adapt type="org.eclipse.core.resources.IFile">
            <test property="org.casewright.workbench.holdsCases" forcePluginActivation="true"/>
          </adapt>
        </iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M2+M3+E" commandId="org.casewright.views.export" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
