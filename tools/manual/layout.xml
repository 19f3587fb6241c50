<doxygenlayout version="1.0">
  <!-- sidebar.py adds the groups. -->
  <navindex>
    <tab type="mainpage" visible="yes" title="Overview"/>
  </navindex>

  <!-- A header's page: what it is for, a summary, then each name in full. -->
  <file>
    <detaileddescription title="Overview"/>
    <memberdecl>
      <classes visible="yes" title="Structs"/>
      <typedefs title="Types"/>
      <enums title="Enums"/>
      <defines title="Macros"/>
      <functions title="Functions"/>
      <membergroups visible="yes"/>
    </memberdecl>
    <memberdef>
      <inlineclasses title=""/>
      <typedefs title=""/>
      <enums title=""/>
      <defines title=""/>
      <functions title=""/>
    </memberdef>
  </file>
</doxygenlayout>
