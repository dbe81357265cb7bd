<?xml version="1.0" encoding="UTF-8"?>
<!-- The archive that runs without a checkout or Maven. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>bin</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <baseDirectory>termhood-${project.version}</baseDirectory>
  <files>
    <file>
      <source>${project.build.directory}/termhood-all.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>bin/termhood</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>descriptors/**</include>
        <include>pipelines/**</include>
        <include>typesystem/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
