<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.casewright.editor.domainFile" name="Casewright Domain" file-extensions="cw"
        base-type="org.eclipse.core.runtime.text" default-charset="UTF-8"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.casewright.editor.domain" name="Source Alone" icon="icons/domain.svg"
        class="org.casewright.editor.SourceEditor"
        contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.casewright.editor.domainFile"/>
    </editor>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.casewright.editor.referencesView" name="References" icon="icons/references.svg"
        class="org.casewright.editor.ReferencesView" restorable="false"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.casewright.editor.referencesView" relative="org.eclipse.ui.views.ProblemView"
          relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension id="problem" name="Domain Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="code"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.casewright.editor.problem" class="org.casewright.editor.MarkerFixes"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.casewright.editor.context" name="Editing a Domain" parentId="org.eclipse.ui.textEditorScope"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.casewright.editor.definition" name="Go to Definition" categoryId="org.eclipse.ui.category.textEditor"/>
    <command id="org.casewright.editor.references" name="Find References" categoryId="org.eclipse.ui.category.textEditor"/>
    <command id="org.casewright.editor.rename" name="Rename" categoryId="org.eclipse.ui.category.textEditor"/>
    <command id="org.casewright.editor.format" name="Format" categoryId="org.eclipse.ui.category.textEditor"/>
    <command id="org.casewright.editor.comment" name="Toggle Comment" categoryId="org.eclipse.ui.category.textEditor"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F3" commandId="org.casewright.editor.definition" contextId="org.casewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+G" commandId="org.casewright.editor.references" contextId="org.casewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="org.casewright.editor.rename" contextId="org.casewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F" commandId="org.casewright.editor.format" contextId="org.casewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="org.casewright.editor.comment" contextId="org.casewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+7" commandId="org.casewright.editor.comment" contextId="org.casewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
