<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.casewright.pages.domain" name="Domain Editor" default="true"
        icon="platform:/plugin/org.casewright.editor/icons/domain.svg"
        extensions="csv,tsv,arff,xlsx,xlsm,jsonl,owl,rdf,rdfs,ttl,n3,nt,owx,ofn,omn,obo,jsonld"
        class="org.casewright.workbench.pages.DomainEditor"
        contributorClass="org.casewright.workbench.pages.DomainActions"
        matchingStrategy="org.casewright.workbench.pages.DomainMatching">
      <contentTypeBinding contentTypeId="org.casewright.editor.domainFile"/>
    </editor>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="org.casewright.pages.rename" name="Casewright's paths"
        class="org.casewright.workbench.pages.moving.RenameFollower">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="org.casewright.pages.move" name="Casewright's paths"
        class="org.casewright.workbench.pages.moving.MoveFollower">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </moveParticipant>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.casewright.pages.learn" name="Learn Rules…"
        defaultHandler="org.casewright.workbench.pages.DomainCommands"/>
    <command id="org.casewright.pages.partitions" name="Learn Partitions"
        defaultHandler="org.casewright.workbench.pages.DomainCommands"/>
    <command id="org.casewright.pages.export" name="Export…"
        defaultHandler="org.casewright.workbench.pages.DomainCommands"/>
    <command id="org.casewright.pages.turn" name="Turn to a Page"
        defaultHandler="org.casewright.workbench.pages.DomainCommands">
      <commandParameter id="org.casewright.pages.title" name="Page"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.casewright.pages.learn" icon="platform:/plugin/org.casewright.workbench/icons/learn.svg"/>
    <image commandId="org.casewright.pages.partitions" icon="platform:/plugin/org.casewright.workbench/icons/learn.svg"/>
    <image commandId="org.casewright.pages.export" icon="platform:/plugin/org.casewright.workbench/icons/export.svg"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:cases?after=additions">
      <command commandId="org.casewright.pages.learn" mnemonic="L"/>
      <command commandId="org.casewright.pages.partitions" mnemonic="P"/>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=export">
      <command commandId="org.casewright.pages.export" mnemonic="E"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.build">
      <command commandId="org.casewright.pages.learn">
        <visibleWhen><reference definitionId="org.casewright.pages.onCases"/></visibleWhen>
      </command>
      <command commandId="org.casewright.pages.export" label="Export Rules…">
        <visibleWhen><reference definitionId="org.casewright.pages.onCases"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.casewright.pages.onCases">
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
    <key sequence="M2+M3+E" commandId="org.casewright.pages.export" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+1" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Overview"/>
    </key>
    <key sequence="M3+2" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Attributes"/>
    </key>
    <key sequence="M3+3" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Cases"/>
    </key>
    <key sequence="M3+4" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Concepts"/>
    </key>
    <key sequence="M3+5" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Partitions"/>
    </key>
    <key sequence="M3+6" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Rules"/>
    </key>
    <key sequence="M3+7" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Consult"/>
    </key>
    <key sequence="M3+8" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Evaluate"/>
    </key>
    <key sequence="M3+9" commandId="org.casewright.pages.turn" schemeId="org.casewright.workbench.keys">
      <parameter id="org.casewright.pages.title" value="Source"/>
    </key>
  </extension>
</plugin>
