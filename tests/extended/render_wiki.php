<?php
// Prints the HTML of every article as JSON. MediaWiki's parse.php would need a process for each.

require_once getenv('MW_INSTALL_PATH') . '/maintenance/Maintenance.php';

class RenderWiki extends Maintenance {
    public function execute() {
        $pages = MediaWiki\MediaWikiServices::getInstance()->getWikiPageFactory();
        $rendered = [];
        foreach ($this->getDB(DB_REPLICA)->selectFieldValues('page', 'page_id', ['page_namespace' => NS_MAIN]) as $id) {
            $page = $pages->newFromID($id);
            $output = $page->getParserOutput(ParserOptions::newFromAnon(), null, true);
            $rendered[$page->getTitle()->getText()] = [
                'html' => $output->getText(['allowTOC' => false, 'enableSectionEditLinks' => false]),
                'uses' => array_merge($output->getTemplates(), $output->getCategories(), $output->getPageProperties()),
            ];
        }
        echo json_encode($rendered);
    }
}

$maintClass = RenderWiki::class;
require_once RUN_MAINTENANCE_IF_MAIN;
